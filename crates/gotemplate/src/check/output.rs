//! What a template prints, kept only so that it can be parsed a second time.

use std::ops::Range;
use std::rc::Rc;

use super::logic::{Logic, When};
use super::value::{Content, Value};
use crate::fault::offset_in;

/// Stands for text that is not known, taken to hold no braces. It is from a private use area, so it parses
/// in plain text, strings and comments and nowhere else.
const GAP: char = '\u{f8fe}';

/// Past this, a piece that only some data prints is followed only where it is printed.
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
    /// Set once a string with braces has gone anywhere but straight to the output: a gap may now hold them.
    pub loose_braces: bool,
    /// Set when later rounds of a loop may print something other than the first.
    pub has_loop_with_state: bool,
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
    /// Whether a part of a sample has a gap in it.
    pub fn is_incomplete(text: &str) -> bool {
        text.contains(GAP)
    }

    pub fn text(&mut self, when: When, offset: usize, text: &str) {
        let has_braces = text.starts_with('{') || text.ends_with('{');
        self.pieces.push(Piece { when, offset, printed: Printed::Source { length: text.len() }, has_braces });
    }

    /// True if all that the value can print is known.
    pub fn print(&mut self, logic: &mut Logic, here: When, offset: usize, value: &Value) -> bool {
        let braced = |text: &str| text.contains(['{', '}']);
        let is_known = value.cases().iter().all(|case| case.shape.as_text().is_some());
        let length = value.cases().iter().map(|case| case.shape.as_text().map_or(0, str::len)).sum::<usize>();
        logic.budget.spend(value.cases().len() + length / 16);
        if value.only().is_none()
            && !value.cases().iter().any(|case| case.shape.as_text().is_some_and(braced))
        {
            self.pieces.push(Piece { when: here, offset, printed: Printed::Gap, has_braces: false });
            return is_known;
        }
        for case in value.cases() {
            let (printed, has_braces) = match &case.shape.content {
                Content::Text(text) => (Printed::Known(text.clone()), braced(text)),
                _ => (Printed::Gap, false),
            };
            self.pieces.push(Piece { when: logic.and(here, case.when), offset, printed, has_braces });
        }
        is_known
    }

    /// Notes that something is printed which was not followed.
    pub fn lose_track(&mut self, when: When) {
        self.pieces.push(Piece { when, offset: 0, printed: Printed::Gap, has_braces: false });
        self.loose_braces = true;
    }

    pub fn into_rendering<'s>(
        mut self,
        logic: &mut Logic,
        source: &'s str,
        before: &str,
        after: &str,
    ) -> Rendering<'s> {
        if !self.pieces.iter().any(|piece| piece.has_braces) {
            // It parses whatever it says. All that matters is whether it is blank.
            let is_blank = self
                .pieces
                .iter()
                .all(|piece| piece.text(source).is_some_and(|text| text.trim_start().is_empty()));
            self = Self::default();
            if !is_blank {
                self.pieces.push(Piece {
                    when: When::ALWAYS,
                    offset: 0,
                    printed: Printed::Gap,
                    has_braces: false,
                });
            }
        }
        let conditions = self.conditions(logic).into_iter();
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
        let mut sample = Sample { when, text: before.to_owned(), origins: Vec::new() };
        let mut is_exact = !self.has_loop_with_state;
        for piece in &self.pieces {
            if !logic.budget.spend(1) || !logic.overlap(when, piece.when) {
                continue;
            }
            let text = piece.text(source).filter(|_| !logic.overlap(when, !piece.when));
            let length = if let Printed::Source { length } = piece.printed { length } else { 0 };
            sample.origins.push((sample.text.len(), piece.offset..piece.offset + length));
            match text {
                Some(text) if logic.budget.spend_on_text(text) => sample.text.push_str(text),
                _ => sample.text.push(GAP),
            }
            is_exact &= !(self.loose_braces && matches!(piece.printed, Printed::Gap));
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
    fn text<'a>(&'a self, source: &'a str) -> Option<&'a str> {
        match &self.printed {
            Printed::Source { length } => source.get(self.offset..self.offset + length),
            Printed::Known(text) => Some(text),
            Printed::Gap => None,
        }
    }
}
