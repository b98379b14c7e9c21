//! The kinds and shapes of the projects that the policies guard.

pub mod addresses;
pub mod budget;
pub mod capi;
pub mod clusters;
pub mod cursor;
pub mod go;
pub mod holders;
pub mod kubermatic;
pub mod lieutenant;
pub mod protection;
pub mod providers;
pub mod rancher;
pub mod references;
pub mod same_commit;
pub mod span;
pub mod time;
pub mod yaml;
