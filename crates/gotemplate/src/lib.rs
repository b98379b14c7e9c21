//! Says whether a template in Go's `text/template` language would render, without running it.
//!
//! The parser accepts and refuses what Go's does. The checker then walks every branch that can be reached, against a
//! description of the data and the functions. It reports nothing that depends on unknown data. If the data is
//! available, [`exact`] renders the template.
//!
//! ```
//! use gotemplate::types::{ANY, Field, STRING, Type};
//! use gotemplate::{Checker, Data, Dialect};
//!
//! static ORDER: Type = Type::structure("Order", &[Field::new("Name", &STRING), Field::new("Spec", &ANY)]);
//!
//! let mut checker = Checker::new(Dialect::BUILTINS, Data::of(&ORDER));
//! assert!(checker.check("{{ .Name }} {{ .Spec.Whatever }}").is_empty());
//!
//! let faults = checker.check("Dear\n{{ .Nmae }}");
//! assert!(faults[0].is_definite());
//! assert_eq!(faults[0].line, 2);
//! assert_eq!(faults[0].to_string(), "`.Nmae`: Order has no field `Nmae` (did you mean `Name`?)");
//!
//! let template = checker.parse("", "{{ .Name }}.img").unwrap();
//! assert_eq!(template.body[0].plain_field(), Some("Name"));
//! ```

mod check;
mod cost;
mod data;
pub mod exact;
mod fault;
mod functions;
pub mod limits;
pub mod model;
pub mod syntax;
pub mod types;

pub use check::output::GAP;
pub use check::{Checker, Condition, Inspection, Note, NoteKind, Overlay, Rendering, Step};
pub use data::{Data, Fact};
pub use fault::{FaultKind, Reach, TemplateFault};
pub use functions::{Dialect, Function, sprig, stdlib};
