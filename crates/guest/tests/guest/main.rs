//! Tests `kit` and the module's wrapper from the policy server's side.
#![allow(clippy::unwrap_used, clippy::indexing_slicing, reason = "a test fails by panicking")]

mod listing;
mod look_ups;
mod requesters;
mod rules;
mod sample;
mod server;
mod settings;
