//! The command as its users run it.

mod backup;
mod change;
mod cluster;
mod examples;
mod input;
mod limits;
mod mock;
mod output;
mod plan;
mod reading;
mod references;
mod render;
mod repositories;
mod request;
mod site;
mod support;
mod trees;
mod usage;
