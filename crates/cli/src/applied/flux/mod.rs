//! What Flux's Kustomizations and HelmReleases apply.

mod helm_release;
mod kustomization;
mod substitution;

pub use self::helm_release::{helm_release, release_of};
pub use self::kustomization::{instance, kustomization, lacks_variables};
