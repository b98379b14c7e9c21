//! The command as its users run it.

mod backup;
mod change;
mod cluster;
mod examples;
mod input;
mod limits;
mod mock;
mod output;
mod reading;
mod support;
mod usage;
