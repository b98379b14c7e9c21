//! Giant Swarm's App, which is a Helm release of a chart from a catalog.

use kit::{Group, Kind};

pub const APP: Kind = Group::of_tool("application.giantswarm.io", &["v1alpha1"]).kind("App", "apps");
