//! The static checker, which walks a template once for all possible data at the same time.

mod call;
mod eval;
mod faults;
mod inspect;
mod keys;
pub(crate) mod logic;
pub(crate) mod output;
mod overlay;
pub(crate) mod places;
mod range;
pub(crate) mod value;
mod walk;

pub use inspect::{Condition, Inspection, Note, NoteKind, Step};
pub use output::Rendering;
pub use overlay::Overlay;

use self::logic::Logic;
use self::output::Output;
use self::places::Places;
use self::walk::Walk;
use crate::syntax::{self, Template};
use crate::{Data, Dialect, TemplateFault};

/// Checks templates that are all rendered with the same data and functions.
///
/// The [work limit](crate::limits::MAX_STEPS) is the checker's, not a template's: use one checker for all
/// the templates of an object, and the cost of that object is bounded.
pub struct Checker<'d> {
    dialect: Dialect,
    logic: Logic,
    places: Places<'d>,
}

impl<'d> Checker<'d> {
    pub fn new(dialect: Dialect, data: Data<'d>) -> Self {
        Self { dialect, logic: Logic::new(), places: Places::new(data) }
    }

    /// Parses and runs one template. No faults means that nothing is known to go wrong.
    pub fn check(&mut self, source: &str) -> Vec<TemplateFault> {
        match self.parse("", source) {
            Ok(template) => self.run(&template, &Overlay::default()),
            Err(fault) => vec![*fault],
        }
    }

    /// Go's `template.New(name).Parse(source)`.
    pub fn parse<'s>(&mut self, name: &'s str, source: &'s str) -> Result<Template<'s>, Box<TemplateFault>> {
        syntax::parse(name, source, self.dialect, &mut self.logic.budget)
    }

    /// The faults that Go's `Execute` would meet, once `overlay` is parsed on top of the template.
    pub fn run(&mut self, template: &Template<'_>, overlay: &Overlay<'_>) -> Vec<TemplateFault> {
        Walk::new(self, template, overlay, None).run()
    }

    /// Like [`run`](Self::run), for a template whose output is put between `before` and `after` and parsed
    /// again. [`Overlay::add`] does that second parse.
    pub fn render<'s>(
        &mut self,
        template: &Template<'s>,
        before: &str,
        after: &str,
    ) -> (Rendering<'s>, Vec<TemplateFault>) {
        let mut output = Output::default();
        let faults = Walk::new(self, template, &Overlay::default(), Some(&mut output)).run();
        (output.into_rendering(&mut self.logic, template.source, before, after), faults)
    }
}
