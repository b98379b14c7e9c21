//! What a template prints, kept only so that it can be parsed a second time.

use std::ops::Range;
use std::rc::Rc;

use super::logic::{Logic, When};
use super::value::{Content, Shape, Value};
use crate::cost;
use crate::fault::offset_in;
use crate::limits::BYTES_PER_STEP;
use crate::types::Kind;

/// Stands for unknown text, which is assumed to be as harmless as a name. The character is from a private use area, so
/// it parses only in plain text, strings and comments.
pub const GAP: char = '\u{f8fe}';

/// Beyond this many samples, a piece that only some data prints is checked only with the data that prints it.
const MAX_SAMPLES: usize = 16;

enum Printed {
    /// A run of the template's own text.
    Source {
        length: usize,
    },
    Known(Rc<str>),
    Gap,
}

struct Piece {
    when: When,
    /// Where in the template it is printed from.
    offset: usize,
    printed: Printed,
    /// Whether it could be part of a delimiter.
    has_braces: bool,
}

#[derive(Default)]
pub struct Output {
    pieces: Vec<Piece>,
    has_braced_literal: bool,
    /// Set once a value that may hold braces has become unknown, so that a gap may hold them.
    has_lost_track: bool,
    /// Set when later rounds of a loop may print braces, which no sample shows.
    has_dropped_braces: bool,
}

/// The texts that a template can print, from [`Checker::render`](crate::Checker::render).
pub struct Rendering<'s> {
    pub(super) source: &'s str,
    pub(super) samples: Vec<Sample>,
}

/// What is printed with some of the data.
pub struct Sample {
    pub when: When,
    pub text: String,
    /// For each piece, where it starts in `text` and what it comes from in the template.
    origins: Vec<(usize, Range<usize>)>,
}

impl Sample {
    /// Where in the template a slice of `text` was printed from.
    pub fn source_offset(&self, part: &str) -> usize {
        let offset = offset_in(&self.text, part);
        let after = self.origins.partition_point(|(start, _)| *start <= offset);
        let Some((start, origin)) = after.checked_sub(1).and_then(|index| self.origins.get(index)) else {
            return 0;
        };
        (origin.start + offset - start).min(origin.end)
    }
}

impl Output {
    pub fn text(&mut self, when: When, offset: usize, text: &str) {
        let has_braces = text.starts_with('{') || text.ends_with('{');
        self.pieces.push(Piece { when, offset, printed: Printed::Source { length: text.len() }, has_braces });
    }

    pub fn note_literal(&mut self, text: &str) {
        self.has_braced_literal |= is_braced(text);
    }

    pub fn note_call(&mut self, logic: &mut Logic, arguments: &[Value], result: &Value) {
        // A boolean or integer result cannot carry the text of its arguments into the output.
        if shapes(result).all(|shape| matches!(shape.ty.kind, Kind::Bool | Kind::Int)) {
            return;
        }
        let is_vague_result = shapes(result).any(|shape| {
            matches!(shape.content, Content::Unknown | Content::UnknownOrAbsent | Content::NonZero)
        });
        for shape in arguments.iter().flat_map(shapes) {
            logic.budget.spend(
                cost::PRINTED_ARGUMENT + shape.as_printed().map_or(0, |text| text.len() / BYTES_PER_STEP),
            );
            self.has_lost_track |= match shape.as_printed() {
                Some(text) => is_vague_result && is_braced(text),
                None => may_hide_text(shape),
            };
        }
    }

    pub fn print(&mut self, logic: &mut Logic, here: When, offset: usize, value: &Value) {
        let texts = || shapes(value).filter_map(Shape::as_printed);
        logic
            .budget
            .spend(value.cases().len() + texts().map(|text| text.len()).sum::<usize>() / BYTES_PER_STEP);
        self.has_lost_track |= shapes(value).any(may_hide_text);
        if value.only().is_none() && !texts().any(|text| is_braced(text)) {
            return self.pieces.push(Piece::gap(here, offset));
        }
        for case in value.cases() {
            let when = logic.and(here, case.when);
            self.pieces.push(match case.shape.as_printed() {
                Some(text) => {
                    Piece { when, offset, printed: Printed::Known(text.clone()), has_braces: is_braced(text) }
                }
                None => Piece::gap(when, offset),
            });
        }
    }

    pub fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    /// Keeps the first `count` pieces, so that one round stands for a loop's output.
    pub fn drop_later_rounds(&mut self, count: usize) {
        let gaps_may_hide_braces = self.has_braced_literal && self.has_lost_track;
        let mut dropped = self.pieces.drain(count.min(self.pieces.len())..);
        self.has_dropped_braces |= dropped.any(|piece| piece.has_braces || gaps_may_hide_braces);
    }

    /// Notes that anything at all may be printed.
    pub fn lose_track(&mut self, when: When) {
        self.pieces.push(Piece::gap(when, 0));
        (self.has_braced_literal, self.has_lost_track) = (true, true);
    }

    pub fn into_rendering<'s>(
        mut self,
        logic: &mut Logic,
        source: &'s str,
        before: &str,
        after: &str,
    ) -> Rendering<'s> {
        let conditions = if self.pieces.iter().any(|piece| piece.has_braces) {
            self.conditions(logic)
        } else {
            // This output parses whatever it contains, so all that matters is when it is blank.
            let visible = self
                .pieces
                .iter()
                .filter(|piece| piece.text(source).is_none_or(|text| !text.trim_start().is_empty()));
            let is_visible = visible.fold(When::NEVER, |so_far, piece| logic.or(so_far, piece.when));
            self = Self { pieces: vec![Piece::gap(is_visible, 0)], ..Self::default() };
            vec![is_visible, !is_visible]
        };
        let conditions = conditions.into_iter().filter(|&when| when != When::NEVER);
        Rendering {
            source,
            samples: conditions.map(|when| self.sample(logic, when, source, before, after)).collect(),
        }
    }

    /// Splits the data so that in each part, a piece with braces is either always printed or never.
    fn conditions(&self, logic: &mut Logic) -> Vec<When> {
        let mut conditions = vec![When::ALWAYS];
        for piece in self.pieces.iter().filter(|piece| piece.has_braces && piece.when != When::ALWAYS) {
            let mut without = Vec::new();
            for condition in &mut conditions {
                let (with, rest) = (logic.and(*condition, piece.when), logic.and(*condition, !piece.when));
                if with != When::NEVER && rest != When::NEVER {
                    *condition = with;
                    without.push(rest);
                }
            }
            conditions.extend(without);
            conditions.truncate(MAX_SAMPLES);
        }
        conditions
    }

    fn sample(&self, logic: &mut Logic, when: When, source: &str, before: &str, after: &str) -> Sample {
        let mut sample = Sample { when, text: String::new(), origins: Vec::new() };
        if logic.budget.spend_on_text(before) {
            sample.text.push_str(before);
        }
        let mut is_exact = !self.has_dropped_braces;
        for piece in &self.pieces {
            if !logic.budget.spend(cost::OUTPUT_PIECE) || !logic.overlap(when, piece.when) {
                continue;
            }
            let text = match piece.text(source) {
                Some(text) if !logic.overlap(when, !piece.when) => Some(text),
                _ => None,
            };
            let length = if let Printed::Source { length } = piece.printed { length } else { 0 };
            sample.origins.push((sample.text.len(), piece.offset..piece.offset + length));
            match text {
                Some(text) if logic.budget.spend_on_text(text) => sample.text.push_str(text),
                _ => sample.text.push(GAP),
            }
            let has_gap = match &piece.printed {
                Printed::Source { .. } => false,
                Printed::Known(text) => text.contains(GAP),
                Printed::Gap => true,
            };
            is_exact &= !(has_gap && self.has_braced_literal && self.has_lost_track);
        }
        sample.text.push_str(after);
        if !is_exact {
            let is_right = logic.guess();
            sample.when = logic.and(when, is_right);
        }
        sample
    }
}

impl Piece {
    fn gap(when: When, offset: usize) -> Self {
        Self { when, offset, printed: Printed::Gap, has_braces: false }
    }

    fn text<'a>(&'a self, source: &'a str) -> Option<&'a str> {
        match &self.printed {
            Printed::Source { length } => source.get(self.offset..self.offset + length),
            Printed::Known(text) => Some(text),
            Printed::Gap => None,
        }
    }
}

fn shapes(value: &Value) -> impl Iterator<Item = &Shape> {
    value.cases().iter().map(|case| &case.shape)
}

fn is_braced(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, b'{' | b'}'))
}

/// Whether the value may contain a string from the template that the checker no longer tracks.
fn may_hide_text(shape: &Shape) -> bool {
    match shape.ty.kind {
        Kind::Slice(element) | Kind::Map(element) => element.is_any() || shape.as_items().is_some(),
        _ => shape.is_opaque(),
    }
}
