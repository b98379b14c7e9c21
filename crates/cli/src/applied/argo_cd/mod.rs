//! What Argo CD's Applications and ApplicationSets apply.

mod application;
mod application_set;
mod generators;
mod template;

pub use self::application::application;
pub use self::application_set::application_set;
