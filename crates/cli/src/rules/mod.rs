//! The rules that take a whole tree, a whole change or a backup, which admission never sees.

mod autoscaled_replicas;
pub mod cluster_destroyed;
mod dangling_reference;
mod faults;
mod restored_unpaused;
mod target_removed;
mod template_edited;
pub mod unseen_cluster;
mod variable_dropped;
mod version_step;
mod workers_newer;

use kit::Policy;

pub use self::faults::{Faults, ObjectFaults};
pub use self::restored_unpaused::RESTORE;
use crate::model::Step;

pub static REFERENCES: Policy = Policy {
    name: "references",
    summary: "Finds references that lead nowhere, and offers the near miss. Only `bulkhead check` has it.",
    rules: &[
        target_removed::TARGET_REMOVED,
        dangling_reference::REFERENCE_BROKEN,
        dangling_reference::TARGET_MISSING,
    ],
    ..Policy::BASE
};

pub static FLEET_CHANGES: Policy = Policy {
    name: "fleet-changes",
    summary: "Warns of changes that destroy a cluster, or will not do what they seem to. Only `bulkhead check` has it.",
    rules: &[
        cluster_destroyed::CLUSTER_DESTROYED,
        unseen_cluster::MAY_BE_DESTROYED,
        unseen_cluster::MAY_CHANGE,
        template_edited::TEMPLATE_EDITED,
        workers_newer::WORKERS_NEWER,
        version_step::VERSION_STEP,
        autoscaled_replicas::AUTOSCALED_REPLICAS,
        variable_dropped::VARIABLE_DROPPED,
    ],
    settings: &[unseen_cluster::CLUSTER_HOLDERS],
    ..Policy::BASE
};

pub fn faults_of(step: &Step<'_, '_>) -> Faults {
    let mut faults = Faults::default();
    dangling_reference::check(step, &mut faults);
    target_removed::check(step, &mut faults);
    variable_dropped::check(step, &mut faults);
    cluster_destroyed::check(step, &mut faults);
    version_step::check(step, &mut faults);
    workers_newer::check(step, &mut faults);
    template_edited::check(step, &mut faults);
    autoscaled_replicas::check(step, &mut faults);
    faults
}
