//! The policy server's side of a module: its payload, and the answers to its look-ups. With the feature `engine`,
//! it also runs a built module on wasmtime and counts its instructions.

mod call;
mod context;
mod mask;
#[cfg(feature = "engine")]
mod module;
mod payload;
#[cfg(feature = "engine")]
mod wapc;

pub use call::{CALLBACK_FAILED, Call};
pub use context::Context;
pub use mask::masked;
#[cfg(feature = "engine")]
pub use module::{CACHE_VARIABLE, Module, Outcome};
pub use payload::payload;
