//! A real control plane and a real registry on loopback, with stand-ins for the controllers that need nodes
//! or a cloud. `e2e/README.md` says what that proves. A test starts from [`Stack`].

pub mod api;
mod audit;
pub mod cert_manager;
mod cluster;
mod control_plane;
mod definitions;
mod faults;
mod inventory;
mod kubewarden;
mod manifests;
mod pki;
mod pool;
mod process;
mod providers;
mod registry;
mod relay;
mod replica;
mod sandbox;
mod server;
mod servers;
mod stack;
mod standalone;
mod webhooks;

pub use cluster::Cluster;
pub use definitions::minimal_definition;
pub use kubewarden::{NEW_PREFIX, OLD_PREFIX};
pub use pki::{Pki, acceptor};
pub use process::{Daemon, Output, Run, announce, eventually, free_port, on_path};
pub use providers::Providers;
pub use registry::Registry;
pub use relay::Relay;
pub use replica::Replica;
pub use sandbox::{Sandbox, built, checkout, example, fixture, read};
pub use server::IS_REAL;
pub use stack::{Engine, Release, Stack};
pub use standalone::point_service_at_loopback;
