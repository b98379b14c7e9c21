//! The states of a tree of manifests, the change between two, and how their objects refer to each other.

pub mod cascade;
mod change;
pub mod class;
pub mod clusters;
mod copies;
pub mod edit;
mod fate;
pub mod forcing;
pub mod links;
pub mod named;
pub mod near_miss;
mod neighbours;
pub mod pools;
pub mod pruning;
pub mod rollout;
mod sides;
mod sites;
mod step;
mod tree;

pub use self::change::{Change, Write};
pub use self::fate::Fate;
pub use self::sides::{Sides, pair};
pub use self::sites::{SiteId, Sites};
pub use self::step::Step;
pub use self::tree::{Surroundings, Tree};
