//! Runs a built module on wasmtime as the policy server would, and counts its instructions.

mod context;
mod mask;
mod module;
mod payload;
mod wapc;

pub use context::{Call, Context};
pub use mask::masked;
pub use module::{METADATA_SECTION, Module, Outcome};
pub use payload::payload;
