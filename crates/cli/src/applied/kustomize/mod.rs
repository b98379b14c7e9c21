//! Builds a kustomization. Where that is not possible, its files are taken as they stand.

mod build;
mod charts;
pub mod document;
mod gather;
mod remote;

pub use self::build::Build;
