//! The `bulkhead` command. It is a library only so that the fuzz targets can reach its readers.

// A build without some features leaves the helpers of their commands unused.
#![cfg_attr(not(all(feature = "cluster", feature = "request")), allow(dead_code))]

mod applied;
mod classes;
mod cluster;
mod commands;
pub mod input;
mod judging;
mod model;
mod plan;
mod report;
mod rules;
mod schemas;
mod sources;
mod unknowns;

pub use crate::commands::run;
pub use crate::input::limits;
pub use crate::input::problem::FileName;
