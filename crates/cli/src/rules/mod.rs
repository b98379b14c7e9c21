//! The rules that take a whole tree, a whole change or a backup, which admission never sees.

mod address_changed;
mod addresses;
mod autoscaled_replicas;
pub mod cluster_destroyed;
mod dangling_reference;
mod embedded_text;
mod faults;
mod immutable_field;
mod patched_schema;
mod repeated_key;
mod restored_unpaused;
mod schema;
mod selects_no_cluster;
mod target_removed;
mod template_edited;
pub mod unseen_cluster;
pub mod values_not_read;
mod variable_dropped;
mod version_step;
mod workers_newer;

use kit::Policy;

pub use self::embedded_text::EMBEDDED_TEXT;
pub use self::faults::{Faults, ObjectFaults};
pub use self::restored_unpaused::RESTORE;
use crate::model::Step;
use crate::schemas::Definitions;

pub static REFERENCES: Policy = Policy {
    name: "references",
    summary: "Finds references to missing objects, and suggests similar names. Only `bulkhead check` has it.",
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
        immutable_field::IMMUTABLE_FIELD,
        address_changed::ADDRESS_CHANGED,
        workers_newer::WORKERS_NEWER,
        version_step::VERSION_STEP,
        autoscaled_replicas::AUTOSCALED_REPLICAS,
        variable_dropped::VARIABLE_DROPPED,
    ],
    settings: &[unseen_cluster::CLUSTER_HOLDERS],
    ..Policy::BASE
};

pub static SCHEMAS: Policy = Policy {
    name: "schemas",
    summary: "Validates objects and patched templates against their CRDs. Only `bulkhead check` has it.",
    rules: &[
        schema::UNKNOWN_FIELD,
        schema::MISSING_FIELD,
        schema::INVALID_FIELD,
        schema::VERSION_NOT_SERVED,
        patched_schema::PATCH_BREAKS_SCHEMA,
        repeated_key::REPEATED_KEY,
    ],
    ..Policy::BASE
};

pub static WIRING: Policy = Policy {
    name: "wiring",
    summary: "Warns of selectors, addresses and chart values that keep a cluster from working. Only `bulkhead \
        check` has it.",
    rules: &[
        selects_no_cluster::SELECTS_NO_CLUSTER,
        addresses::ENDPOINT_IN_MACHINE_POOL,
        addresses::MACHINES_IN_CLUSTER_RANGE,
        values_not_read::VALUES_NOT_READ,
    ],
    ..Policy::BASE
};

pub fn faults_of<'a>(step: &Step<'_, 'a>, definitions: &Definitions<'_, 'a>) -> Faults {
    let mut faults = Faults::default();
    dangling_reference::check(step, &mut faults);
    target_removed::check(step, &mut faults);
    variable_dropped::check(step, &mut faults);
    cluster_destroyed::check(step, &mut faults);
    version_step::check(step, &mut faults);
    workers_newer::check(step, &mut faults);
    template_edited::check(step, &mut faults);
    immutable_field::check(step, &mut faults);
    address_changed::check(step, &mut faults);
    autoscaled_replicas::check(step, &mut faults);
    schema::check(step, definitions, &mut faults);
    patched_schema::check(step, definitions, &mut faults);
    repeated_key::check(step, &mut faults);
    selects_no_cluster::check(step, &mut faults);
    addresses::check(step, &mut faults);
    embedded_text::check(step, &mut faults);
    faults
}
