//! The checks that a written object and one that a ClusterClass makes have in common.

use kit::Fault;
use kit::json::Json;

use super::jinja;
use super::kube_vip;
use super::talos;
use crate::input::Name;
use crate::model::Step;

/// The Nutanix provider takes off the header that makes cloud-init run Jinja, and the test providers have no cloud-init.
pub const WITHOUT_JINJA: [&str; 3] =
    ["NutanixMachineTemplate", "DockerMachineTemplate", "DevMachineTemplate"];

/// Returns the faults that stop any new machine, and not only a cluster's first.
pub fn faults_in(object: Json<'_>, runs_jinja: impl Fn() -> bool) -> Vec<Fault> {
    let of_jinja = jinja::check(object).into_iter().filter(|_| runs_jinja());
    talos::check(object).into_iter().chain(of_jinja).chain(kube_vip::check_joining(object)).collect()
}

pub fn is_live(step: &Step<'_, '_>, name: Name<'_>) -> bool {
    step.after.surroundings.live.is_some_and(|live| live.find(&name.id()).is_some())
}
