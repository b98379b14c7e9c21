//! A real control plane and a real registry on loopback, with stand-ins for the controllers that need nodes
//! or a cloud. `docs/testing.md` says what that proves. A test starts from [`Stack`].

pub mod api;
mod cluster;
mod definitions;
mod kubewarden;
mod manifests;
mod pki;
mod process;
mod providers;
mod registry;
mod sandbox;
mod server;
mod stack;

pub use cluster::Cluster;
pub use pki::acceptor;
pub use process::{Output, Run, announce, eventually, on_path};
pub use providers::Providers;
pub use registry::Registry;
pub use sandbox::{Sandbox, built, checkout, example, fixture, read};
pub use stack::{Release, Stack};
