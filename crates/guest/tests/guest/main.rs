//! `kit` and the shell around it, as the policy server sees them.
#![allow(clippy::unwrap_used, clippy::indexing_slicing, reason = "a test fails by panicking")]

mod listing;
mod look_ups;
mod requesters;
mod rules;
mod sample;
mod server;
mod settings;
