//! A pool would run a newer Kubernetes than its control plane.

use kit::Rule;
use kit::json::Json;
use kit::text::shown;
use shapes::capi::POOL_VERSION;

use super::faults::Faults;
use crate::model::clusters::{cluster_of, control_plane_of, minor_and_patch};
use crate::model::pools::is_cluster_api_pool;
use crate::model::{Step, Tree};

pub const WORKERS_NEWER: Rule =
    Rule::warn("workers-newer", "A pool has a newer minor version of Kubernetes than its control plane.");

pub fn check(step: &Step<'_, '_>, faults: &mut Faults) {
    for (manifest, new, old) in step.writes() {
        if is_cluster_api_pool(new)
            && outpaced(&step.before, old).is_none()
            && let Some(control_plane) = outpaced(&step.after, new)
        {
            let [own, control_plane] = [new.text_at(POOL_VERSION), control_plane].map(shown);
            let problem =
                format!("this pool would run {own}, which is newer than its control plane's {control_plane}");
            let remedy = "Upgrade the control plane first, one minor version at a time.";
            faults.report(manifest, WORKERS_NEWER.fault(POOL_VERSION, problem, remedy));
        }
    }
}

/// The version of the pool's control plane, if that is of an older minor version than the pool.
fn outpaced<'a>(tree: &Tree<'a>, pool: Json<'a>) -> Option<&'a str> {
    let (own, _) = minor_and_patch(pool.text_at(POOL_VERSION))?;
    let cluster = tree.find_for(pool, cluster_of(pool))?;
    let control_plane = control_plane_of(cluster).and_then(|name| tree.find_for(cluster, name));
    let version =
        control_plane.map_or(cluster.text_at("spec.topology.version"), |it| it.text_at("spec.version"));
    (own > minor_and_patch(version)?.0).then_some(version)
}
