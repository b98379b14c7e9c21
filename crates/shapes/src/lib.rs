//! The kinds and shapes of the projects that the policies guard.

pub mod capi;
pub mod go;
pub mod helm;
pub mod kubermatic;
pub mod lieutenant;
pub mod providers;
