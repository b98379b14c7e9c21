//! The topology controller copies the absence of `replicas` to the MachineDeployment, whose webhook then sets 1.

use std::collections::BTreeMap;

use kit::json::Json;
use kit::text::quoted;
use kit::{Fault, Key, Object, Query, Read, Review};
use shapes::capi::class::{class_name, class_namespace};
use shapes::capi::{MACHINE_DEPLOYMENT, MACHINE_DEPLOYMENTS};

use crate::REPLICAS_DROPPED;

pub const MANAGERS: Read = Read::get(MACHINE_DEPLOYMENT, &["spec.replicas"]);

const ENTRIES: &str = "spec.topology.workers.machineDeployments";
const ENTRY_LABEL: &str = "topology.cluster.x-k8s.io/deployment-name";
/// With both of these, the webhook keeps the replicas that the MachineDeployment has.
const BOUNDS: [&str; 2] = [
    "cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size",
    "cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size",
];

pub fn check(review: &Review<'_>) {
    let (cluster, Some(old)) = (review.object(), review.previous()) else { return };
    let [class, old_class] = [cluster, old].map(|it| (class_name(it.json()), class_namespace(it.json())));
    if review.keeps(&[ENTRIES]) || class != old_class {
        return;
    }
    let earlier: BTreeMap<_, _> = old.json().at(ENTRIES).items().map(|it| (it.text_at("name"), it)).collect();
    let entries =
        cluster.json().at(ENTRIES).items().enumerate().filter(|(_, it)| it.get("replicas").is_null());
    let dropped = Vec::from_iter(entries.filter_map(|(index, entry)| {
        let before =
            earlier.get(entry.text_at("name")).filter(|it| it.text_at("class") == entry.text_at("class"))?;
        Some((index, entry, before.get("replicas").as_i64()?))
    }));
    if dropped.is_empty() {
        return;
    }
    let query = Query::all(&MACHINE_DEPLOYMENTS).in_namespace(cluster.namespace());
    let pools = review.listed(query.having(Key::Field("spec.clusterName"), cluster.name()));
    let pools: BTreeMap<_, _> = pools.filter_map(|it| Some((it.label(ENTRY_LABEL)?, it))).collect();
    for (index, entry, count) in dropped {
        let path = format!("{ENTRIES}[{index}]");
        let fault = match pools.get(entry.text_at("name")) {
            Some(pool) => of_pool(review, pool, entry, &path),
            // Files do not hold the MachineDeployment.
            None if review.sees_whole_change() && count > 1 && !has_bounds(entry, None) => {
                Some(fault(entry, &path, count).allowed_because("its MachineDeployment was not found"))
            }
            None => None,
        };
        fault.into_iter().for_each(|fault| review.report(fault));
    }
}

fn of_pool<'a>(review: &Review<'a>, listed: &Object<'a>, entry: Json<'_>, path: &str) -> Option<Fault> {
    let pool =
        review.get_beside(listed, &MANAGERS, listed.name()).found().filter(|it| !it.is_terminating())?;
    let count = pool.json().at("spec.replicas").as_i64().filter(|it| *it > 1)?;
    let managers = review.with_skipped_items(pool.at("metadata.managedFields")).json().items();
    let mut others = managers.filter(|it| it.text_at("manager") != "capi-topology");
    if has_bounds(entry, Some(&pool))
        || others.any(|it| it.get("fieldsV1").get("f:spec").get("f:replicas").exists())
    {
        return None;
    }
    Some(fault(entry, path, count).rests_on(&pool, "metadata.annotations"))
}

fn has_bounds(entry: Json<'_>, pool: Option<&Object<'_>>) -> bool {
    let is_given = |key: &&str| {
        entry.at("metadata.annotations").get(key).exists()
            || pool.is_some_and(|it| it.annotation(key).is_some())
    };
    BOUNDS.iter().all(is_given)
}

fn fault(entry: Json<'_>, path: &str, count: i64) -> Fault {
    let name = entry.text_at("name");
    let problem = format!(
        "without replicas, Cluster API would shrink the MachineDeployment {} from {count} machines to 1",
        quoted(name)
    );
    let remedy = "Put the replicas back. To hand the pool to the cluster autoscaler, give it the annotations for both its least and its greatest size.";
    let fault = REPLICAS_DROPPED.fault(format!("{path}.replicas"), problem, remedy).identified_by(name);
    fault.rests_on_own(format!("{path}.metadata.annotations"))
}
