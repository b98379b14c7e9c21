//! `range`. A short list that the template made is walked item by item. Any other loop is walked for its
//! first round, and once more for all the later ones if they can differ.

use std::mem;

use super::logic::When;
use super::value::{Content, Shape, Value};
use super::walk::Walk;
use crate::functions::element;
use crate::syntax::Range;
use crate::types::{ANY, INT, Kind, STRING};
use crate::{FaultKind, cost};

/// Loops inside each other multiply the work.
const MAX_REPEATS: usize = 64;

/// The paths that have left the innermost loop's body early.
#[derive(Clone, Copy)]
pub struct LoopExits {
    pub broken: When,
    pub continued: When,
}

impl LoopExits {
    pub const NONE: Self = Self { broken: When::NEVER, continued: When::NEVER };
}

/// The key and the element of one round.
type Round = (Value, Value);

impl<'w> Walk<'w, '_> {
    pub fn range(&mut self, range: &'w Range<'w>, dot: &Value) {
        let outer_variables = self.variables.len();
        let subject = self.pipeline(&range.pipeline, dot);
        for case in subject.cases() {
            self.under(case.when, |walk| walk.range_over(range, &case.shape, dot));
        }
        self.variables.truncate(outer_variables);
    }

    fn range_over(&mut self, range: &'w Range<'w>, subject: &Shape, dot: &Value) {
        let at = range.pipeline.source;
        let mut subject = self.current(subject);
        if let Some(problem) = self.refuse_range(range, &subject) {
            self.fail(at, When::ALWAYS, FaultKind::WrongType, &problem);
            subject = Shape::failed();
        } else if let Content::Nil(place) = subject.content {
            return self.report_nil(at, When::ALWAYS, place);
        }
        let subject = subject.target();
        let has_rounds = match subject.content {
            Content::Int(count) => When::constant(count > 0),
            Content::NonZero if matches!(subject.ty.kind, Kind::Int) => self.logic.guess(),
            _ => subject.when_true(self.logic),
        };
        self.under(has_rounds, |walk| walk.rounds(range, &subject));
        self.under(!has_rounds, |walk| {
            // A `break` in `else` ends this range, but a `continue` there belongs to the outer loop.
            let outer = mem::replace(&mut walk.exits.broken, When::NEVER);
            walk.block(&range.otherwise, dot);
            walk.here = walk.logic.or(walk.here, mem::replace(&mut walk.exits.broken, outer));
        });
    }

    fn refuse_range(&self, range: &Range<'_>, subject: &Shape) -> Option<String> {
        match subject.ty.target().kind {
            _ if matches!(subject.content, Content::UnknownOrAbsent) => None,
            Kind::Any | Kind::Slice(_) | Kind::Map(_) => None,
            Kind::Int | Kind::Uint if !self.has_integer_range => {
                Some("`range` over a number needs a program built with Go 1.24 or later".to_owned())
            }
            Kind::Int | Kind::Uint => (range.pipeline.variables.len() > 1)
                .then(|| "`range` over a number sets only one variable".to_owned()),
            _ => Some(format!("`range` cannot go through {}", subject.ty.name)),
        }
    }

    fn rounds(&mut self, range: &'w Range<'w>, subject: &Shape) {
        let outer = (mem::replace(&mut self.exits, LoopExits::NONE), self.repeats);
        let room = MAX_REPEATS / self.repeats;
        if let Some(rounds) = exact_rounds(subject, room) {
            self.repeats *= rounds.len().max(1);
            rounds.into_iter().for_each(|round| self.round(range, round));
        } else if room < 2 {
            self.forget_reassigned(range);
            self.any_round(range, subject, false);
        } else {
            self.repeats *= 2;
            self.any_round(range, subject, true);
            self.later_rounds(range, subject);
        }
        self.here = self.logic.or(self.here, self.exits.broken);
        (self.exits, self.repeats) = outer;
    }

    fn later_rounds(&mut self, range: &'w Range<'w>, subject: &Shape) {
        let counts = match subject.ty.kind {
            Kind::Map(_) => false,
            Kind::Int | Kind::Uint => true,
            _ => range.pipeline.variables.len() > 1,
        };
        if !counts && range.reassigned.is_empty() && !self.dicts_changed {
            return;
        }
        let printed = self.output.as_ref().map_or(0, |output| output.piece_count());
        let there_are_more = self.logic.guess();
        self.under(there_are_more, |walk| {
            walk.forget_reassigned(range);
            walk.any_round(range, subject, false);
        });
        if let Some(output) = &mut self.output {
            output.drop_later_rounds(printed);
        }
    }

    fn forget_reassigned(&mut self, range: &Range<'w>) {
        for name in &range.reassigned {
            self.assign(name, &Value::unknown());
        }
    }

    fn any_round(&mut self, range: &'w Range<'w>, subject: &Shape, is_first: bool) {
        let (key, mut element) = unknown_round(subject, is_first);
        if let (Content::At(list), true) = (&subject.content, is_first) {
            element = self.places.item(self.logic, *list, 0).map_or(element, |(_, first)| first);
        }
        self.lose_printed();
        self.round(range, (key, element));
    }

    fn round(&mut self, range: &'w Range<'w>, (key, element): Round) {
        self.logic.budget.spend(cost::RANGE_ROUND);
        let outer_variables = self.variables.len();
        let values = if range.pipeline.variables.len() > 1 { [&key, &element] } else { [&element; 2] };
        for (name, value) in range.pipeline.variables.iter().zip(values) {
            self.bind(name, value, range.pipeline.assigns);
        }
        self.block(&range.body, &element);
        self.here = self.logic.or(self.here, mem::replace(&mut self.exits.continued, When::NEVER));
        self.variables.truncate(outer_variables);
    }
}

fn exact_rounds(subject: &Shape, most: usize) -> Option<Vec<Round>> {
    let number = |ty, index: usize| Value::from(Shape::new(ty, Content::Int(index as i64)));
    if let Some(count) = subject.as_int() {
        let count = usize::try_from(count).ok().filter(|&count| count <= most)?;
        return Some((0..count).map(|index| (Value::unknown(), number(subject.ty, index))).collect());
    }
    let items = subject.as_items().filter(|items| items.values.len() <= most)?;
    let key = |index| match items.keys.get(index) {
        Some(key) => Shape::new(&STRING, Content::Text(std::rc::Rc::clone(key))).into(),
        None => number(&INT, index),
    };
    Some(items.values.iter().enumerate().map(|(index, value)| (key(index), value.clone())).collect())
}

fn unknown_round(subject: &Shape, is_first: bool) -> Round {
    let counter = |ty| if is_first { Shape::zero(ty) } else { Shape::unknown(ty) };
    let (key, element) = match subject.ty.kind {
        _ if subject.is_failed() => (Shape::failed(), Shape::failed()),
        Kind::Slice(ty) => (counter(&INT), element(subject, ty)),
        Kind::Map(ty) => (element(subject, &STRING), element(subject, ty)),
        Kind::Int | Kind::Uint => (Shape::unknown(&ANY), counter(subject.ty)),
        _ => (Shape::unknown(&ANY), Shape::unknown(&ANY)),
    };
    (key.into(), element.into())
}
