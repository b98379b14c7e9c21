//! `kit` from a policy's side.
#![allow(clippy::unwrap_used, clippy::indexing_slicing, reason = "a test fails by panicking")]

mod json;
mod look_ups;
mod rules;
mod sample;
mod settings;
