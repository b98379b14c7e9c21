//! Renders a template as Go does, on data that may be unknown in part.
//!
//! A result is either exactly Go's or unknown: whatever depends on an unknown value, or on a function that is not
//! implemented, is unknown. No fault quotes the data.
//!
//! ```
//! use gotemplate::exact::{Datum, render};
//! use gotemplate::limits::Budget;
//! use gotemplate::{Dialect, syntax};
//!
//! let budget = &mut Budget::of(1_000);
//! let template = syntax::parse("", "{{ .size }}Mi, {{ .name }}", Dialect::BUILTINS, budget).unwrap();
//! let rendered = render(&template, &Datum::map([("size", Datum::Float(1e6))]), budget).unwrap();
//! assert_eq!(rendered.text.unwrap(), "1e+06Mi, <no value>");
//! ```

mod call;
mod datum;
mod format;
mod functions;
mod run;

pub use self::datum::{Datum, List, Map};
use crate::limits::Budget;
use crate::syntax::Template;
use crate::{Note, TemplateFault};

#[derive(Debug, Default)]
pub struct Rendered {
    /// `None` if it is not known. Each [`GAP`](crate::GAP) in it comes from a string in the data.
    pub text: Option<String>,
    /// Where `<no value>` was printed.
    pub notes: Vec<Note>,
}

/// Go's `Execute`. A fault is certain, unless it says that the budget or a limit is reached.
pub fn render(
    template: &Template<'_>,
    data: &Datum,
    budget: &mut Budget,
) -> Result<Rendered, Box<TemplateFault>> {
    run::Run::new(template, budget).finish(data)
}
