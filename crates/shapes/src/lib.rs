//! The kinds and shapes that more than one policy reads.

pub mod capi;
pub mod go;
pub mod kubermatic;
pub mod lieutenant;
