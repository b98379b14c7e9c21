//! Validates objects against the schemas of their CRDs, as the API server does. CEL rules, patterns and formats are
//! left out.

mod definitions;
mod schema;
mod structural;
mod suggestion;
mod violation;

pub use self::definitions::{Definitions, Served, note_on_missing, unheld_definitions};
pub use self::schema::Schema;
pub use self::violation::{Sort, Violation};
