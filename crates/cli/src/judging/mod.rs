//! Turns the input into admission requests, and sends each to the policies.

mod arrival;
mod budget;
pub mod catalogue;
mod concerns;
mod doubts;
mod engine;
mod judged;
mod losses;
#[cfg(feature = "modules")]
mod modules;
mod order;
mod protection;
mod restore;
pub mod settings;
mod state;
mod stored;
mod sync;
pub mod upgrade;

pub use self::concerns::{judge_plan, judge_values};
pub use self::doubts::Doubts;
pub use self::engine::Engine;
pub use self::judged::{Judged, Remark};
pub use self::losses::{Loss, Losses, clusters_held_by};
pub use self::restore::{prepare, replay};
pub use self::state::State;
pub use self::sync::judge;
