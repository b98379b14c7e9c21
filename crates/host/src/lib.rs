//! Runs a built module on wasmtime as the policy server would, and counts its instructions.

mod call;
mod context;
mod mask;
mod module;
mod payload;
mod wapc;

pub use call::Call;
pub use context::Context;
pub use mask::masked;
pub use module::{Module, Outcome};
pub use payload::payload;
