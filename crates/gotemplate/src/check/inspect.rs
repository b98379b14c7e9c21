//! Checks templates against data that a [`Model`] describes. A missing key is not an error in such data, so likely
//! mistakes are reported too. One template, a *switch* such as `enabledIf`, may decide whether another runs.

use super::logic::{Logic, When};
use super::output::GAP;
use super::places::{Member, Places};
use super::value::{Cases, Content, Shape, Value};
use super::walk::Walk;
use super::{Checker, Overlay};
use crate::fault::{line_at, offset_in, quote};
use crate::limits::{MAX_FAULTS, STEPS_PER_MESSAGE};
use crate::model::Model;
use crate::syntax::{Operand, Pipeline, Template, Term, paths_in};
use crate::types::Kind;
use crate::{Dialect, Reach, TemplateFault, cost};

/// The output of a switch is not tracked beyond this length.
const LONGEST_SWITCH: usize = 256;

/// A subset of the data that one [`Checker`] allows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Condition(When);

impl Condition {
    pub const ALWAYS: Self = Self(When::ALWAYS);
    pub const NEVER: Self = Self(When::NEVER);
}

pub struct Inspection {
    pub faults: Vec<TemplateFault>,
    /// Whether rendering fails for all data, though not always with the same fault.
    pub always_fails: bool,
    pub notes: Vec<Note>,
}

/// Something that renders, and is likely a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub kind: NoteKind,
    pub line: usize,
    /// The key's path, or the expression that is printed; quoted.
    pub subject: String,
    /// The key's path, or the paths in the expression, as in [`TemplateFault::reads`].
    pub reads: Vec<String>,
    pub suggestion: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    UnlistedKey,
    /// The template uses a key that only other data has, and does not merely test for it.
    ForeignKey,
    /// The template prints `<no value>` for some data.
    PrintsNoValue,
}

/// One step of a path into the data.
#[derive(Clone, Copy)]
pub enum Step<'s> {
    Key(&'s str),
    Index(usize),
    /// A step that is an index if the value is a list, and a key otherwise.
    Either(&'s str, usize),
}

pub(super) struct Inspector {
    pub fails: When,
    /// The condition under which an index is past the end of a list. It is not reported, because the checker does not
    /// understand tests of `len`.
    pub overruns: When,
    notes: Vec<Note>,
    /// Everything that the template has printed so far, if it is a switch.
    printed: Option<Value>,
}

impl Checker<'_> {
    pub fn of_model(dialect: Dialect, model: &Model) -> Self {
        let mut logic = Logic::new();
        Self { dialect, places: Places::modelled(&mut logic, model), logic }
    }

    /// Checks a template that is rendered only when `under` holds.
    pub fn inspect(&mut self, template: &Template<'_>, under: Condition) -> Inspection {
        self.walk_under(template, under, None).0
    }

    /// Checks a template whose output switches something on, and also returns the condition under which it does.
    pub fn inspect_switch(
        &mut self,
        template: &Template<'_>,
        mut is_on: impl FnMut(&str) -> Option<bool>,
    ) -> (Inspection, Condition) {
        let (inspection, inspector) =
            self.walk_under(template, Condition::ALWAYS, Some(Shape::text("").into()));
        let mut on = When::NEVER;
        for case in inspector.printed.unwrap_or_else(Value::unknown).cases() {
            let holds =
                case.shape.as_text().and_then(&mut is_on).map_or_else(|| self.logic.guess(), When::constant);
            let here = self.logic.and(case.when, holds);
            on = self.logic.or(on, here);
        }
        let is_complete = inspection.faults.iter().all(|fault| fault.kind != crate::FaultKind::TooComplex);
        let stops = self.logic.or(inspector.fails, inspector.overruns);
        let on = Condition(self.logic.and(on, !stops));
        (inspection, if is_complete { on } else { self.unknown_condition() })
    }

    /// Returns a condition about which nothing is known, for a switch that cannot be checked.
    pub fn unknown_condition(&mut self) -> Condition {
        Condition(self.logic.guess())
    }

    /// Whether the work limit is reached. Later results must then be ignored.
    pub fn is_spent(&self) -> bool {
        self.logic.budget.is_spent()
    }

    /// How certain it is that this path is missing from the data while the condition holds. `None` if it is not known
    /// to be missing.
    pub fn misses<'s>(
        &mut self,
        steps: impl IntoIterator<Item = Step<'s>>,
        under: Condition,
    ) -> Option<Reach> {
        let mut value = self.places.root();
        for step in steps {
            let mut cases = Cases::default();
            for case in value.cases() {
                let next = self.step(&case.shape, step);
                cases.add(&mut self.logic, case.when, &next);
            }
            value = cases.finish(&mut self.logic);
        }
        let missing = when_absent(&mut self.logic, &value);
        let missing = self.logic.and(under.0, missing);
        let is_met = self.logic.overlap(missing, self.places.complete);
        let reach = is_met.then(|| self.logic.reach(missing))?;
        if self.is_spent() { None } else { Some(reach) }
    }

    fn step(&mut self, from: &Shape, step: Step<'_>) -> Value {
        let absent = || Value::from(Shape::absent());
        match (&from.content, from.ty.kind, step) {
            (Content::At(list), Kind::Slice(_), Step::Index(index) | Step::Either(_, index)) => {
                let Some((is_there, item)) = self.places.item(&mut self.logic, *list, index) else {
                    return Value::unknown();
                };
                Value::choose(&mut self.logic, is_there, &item, &absent())
            }
            (Content::At(owner), Kind::Map(_), Step::Key(name) | Step::Either(name, _)) => {
                match self.places.key(&mut self.logic, *owner, name) {
                    Some(Member::Listed(value, _)) => value,
                    _ if self.places.object(*owner).is_some_and(|it| !it.may_have_others) => absent(),
                    _ => Value::unknown(),
                }
            }
            (Content::Unknown, Kind::Any | Kind::Map(_), _) => Value::unknown(),
            _ => absent(),
        }
    }

    fn walk_under(
        &mut self,
        template: &Template<'_>,
        under: Condition,
        printed: Option<Value>,
    ) -> (Inspection, Inspector) {
        let (mut inspector, overlay) = (
            Inspector { fails: When::NEVER, overruns: When::NEVER, notes: Vec::new(), printed },
            Overlay::default(),
        );
        let mut walk = Walk::new(self, template, &overlay, None);
        (walk.here, walk.inspector) = (under.0, Some(&mut inspector));
        let faults = walk.run();
        let always_fails = self.logic.reach(inspector.fails) == Reach::Always && !self.is_spent();
        (Inspection { faults, always_fails, notes: std::mem::take(&mut inspector.notes) }, inspector)
    }
}

fn when_absent(logic: &mut Logic, value: &Value) -> When {
    let absent = value.cases().iter().filter(|case| case.shape.is_absent());
    absent.fold(When::NEVER, |any, case| logic.or(any, case.when))
}

/// Whether the pipeline keeps its value for later, or has a function that copes with a missing one.
pub(super) fn tests_presence(pipeline: &Pipeline<'_>) -> bool {
    const TESTS: [&str; 11] =
        ["and", "or", "not", "all", "any", "eq", "ne", "empty", "default", "coalesce", "hasKey"];
    let tests = |operand: &Operand<'_>| match &operand.term {
        Term::Function(function) => TESTS.contains(&function.name),
        Term::Group(inner) => tests_presence(inner),
        _ => false,
    };
    !pipeline.variables.is_empty()
        || pipeline.commands.iter().any(|command| tests(&command.head) || command.arguments.iter().any(tests))
}

impl Walk<'_, '_> {
    /// `subject` is a key's path, or the expression that is printed.
    pub fn note(&mut self, at: &str, when: When, kind: NoteKind, subject: &str, suggestion: Option<String>) {
        let offset = offset_in(self.source(), at);
        let is_met = self.logic.overlap(self.here, when)
            && self.logic.budget.spend(STEPS_PER_MESSAGE + offset / cost::LINE_COUNT_BYTES_PER_STEP);
        if !is_met {
            return;
        }
        let line = line_at(self.source(), offset);
        let Some(Inspector { notes, .. }) = &mut self.inspector else { return };
        let quoted = quote(subject);
        if notes.len() < MAX_FAULTS && notes.iter().all(|note| (note.kind, &note.subject) != (kind, &quoted))
        {
            let reads = match kind {
                NoteKind::PrintsNoValue => paths_in(subject, &mut self.logic.budget),
                NoteKind::UnlistedKey | NoteKind::ForeignKey => vec![subject.to_owned()],
            };
            notes.push(Note { kind, line, subject: quoted, reads, suggestion });
        }
    }

    pub fn inspect_text(&mut self, text: &str) {
        if self.is_switch() && self.logic.budget.spend_on_text(text) {
            self.append(&Shape::text(text).into());
        }
    }

    pub fn inspect_printed(&mut self, at: &str, value: &Value) {
        if self.is_switch() {
            self.append(value);
        } else if self.inspector.is_some() {
            let absent = when_absent(self.logic, value);
            let absent = self.logic.and(self.here, absent);
            let absent = self.logic.and(absent, self.places.complete);
            if absent != When::NEVER && self.logic.reach(absent) != Reach::Possibly {
                self.note(at, absent, NoteKind::PrintsNoValue, at, None);
            }
        }
    }

    /// Marks a switch's output as unknown, after code whose output the walk does not track.
    pub fn lose_printed(&mut self) {
        if self.is_switch() {
            self.append(&Value::unknown());
        }
    }

    fn is_switch(&self) -> bool {
        self.inspector.as_ref().is_some_and(|inspector| inspector.printed.is_some())
    }

    fn append(&mut self, value: &Value) {
        let Some(printed) = self.inspector.as_mut().and_then(|it| it.printed.as_mut()) else { return };
        let mut cases = Cases::default();
        for start in printed.cases() {
            let reached = self.logic.and(start.when, self.here);
            for end in value.cases() {
                self.logic.budget.spend(cost::JOINED_TEXT);
                let joined = start
                    .shape
                    .as_text()
                    .zip(as_switch_text(&end.shape))
                    .map(|(start, end)| [start, end].concat());
                let joined = joined.filter(|text| text.len() <= LONGEST_SWITCH && !text.contains(GAP));
                let shape = joined.map_or(Shape::unknown(&crate::types::STRING), |text| Shape::text(&text));
                cases.push(self.logic.and(reached, end.when), shape);
            }
            cases.push(self.logic.and(start.when, !self.here), start.shape.clone());
        }
        *printed = cases.finish(self.logic);
    }
}

/// The text that a value prints. A value that can never print a word gets a placeholder that is not a word either.
fn as_switch_text(shape: &Shape) -> Option<&str> {
    match (&shape.content, shape.ty.kind) {
        (Content::Bool(value), _) => Some(if *value { "true" } else { "false" }),
        (Content::Text(text), _) => Some(text),
        (Content::Absent, _) | (_, Kind::Int | Kind::Uint | Kind::Float | Kind::Slice(_) | Kind::Map(_)) => {
            Some("0")
        }
        _ => None,
    }
}
