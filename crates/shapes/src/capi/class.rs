//! A ClusterClass's templates, and the Clusters that are made from it.

use kit::json::{Json, segments};
use kit::{DerivedKey, Field, Key, Object, Read};

use super::CLUSTER_CLASS;

/// Where a class names the templates that are loaded for each of its Clusters, in v1beta1 and v1beta2. Each
/// is in the class's namespace. As masks do, the paths pass through lists.
pub const TEMPLATE_PATHS: &[&str] = &[
    "spec.infrastructure.ref",
    "spec.infrastructure.templateRef",
    "spec.controlPlane.ref",
    "spec.controlPlane.templateRef",
    "spec.controlPlane.machineInfrastructure.ref",
    "spec.controlPlane.machineInfrastructure.templateRef",
    "spec.workers.machineDeployments.template.bootstrap.ref",
    "spec.workers.machineDeployments.bootstrap.templateRef",
    "spec.workers.machineDeployments.template.infrastructure.ref",
    "spec.workers.machineDeployments.infrastructure.templateRef",
    "spec.workers.machinePools.template.bootstrap.ref",
    "spec.workers.machinePools.bootstrap.templateRef",
    "spec.workers.machinePools.template.infrastructure.ref",
    "spec.workers.machinePools.infrastructure.templateRef",
];
const LISTS: [&str; 2] = ["machineDeployments", "machinePools"];

pub const CLASSES: Read = Read::list_per_namespace(CLUSTER_CLASS, TEMPLATE_PATHS);

/// Finds a class by the name of any of its templates.
pub const TEMPLATE_NAME: Key = Key::Derived(&DerivedKey {
    name: "template",
    values: |class| {
        let references = at_template_paths(class, Json::get, Json::items);
        references.into_iter().filter_map(|reference| reference.get("name").as_str()).collect()
    },
});

/// Finds a Cluster by the name of its class.
pub const CLASS_NAME: Key =
    Key::Derived(&DerivedKey { name: "class", values: |cluster| Vec::from_iter(class_name(cluster)) });

/// Finds a Cluster by the namespace of its class, which is its own unless it names another.
pub const CLASS_NAMESPACE: Key = Key::Derived(&DerivedKey {
    name: "class namespace",
    values: |cluster| Vec::from_iter(class_namespace(cluster).or(cluster.at("metadata.namespace").as_str())),
});

pub fn class_name(cluster: Json<'_>) -> Option<&str> {
    topology_text(cluster, ["classRef.name", "class"])
}

/// `None` if the Cluster names none, and so means its own.
pub fn class_namespace(cluster: Json<'_>) -> Option<&str> {
    topology_text(cluster, ["classRef.namespace", "classNamespace"])
}

pub fn template_references<'a>(class: &Object<'a>) -> Vec<Field<'a>> {
    at_template_paths(**class, |field, key| field.key(key), Field::items)
}

fn at_template_paths<T: Copy, Items: Iterator<Item = T>>(
    class: T,
    member: impl Fn(T, &'static str) -> T,
    items: impl Fn(T) -> Items,
) -> Vec<T> {
    let step = |parents: Vec<T>, key| {
        let members = parents.into_iter().map(|parent| member(parent, key));
        if LISTS.contains(&key) { members.flat_map(&items).collect() } else { members.collect() }
    };
    TEMPLATE_PATHS.iter().flat_map(|path| segments(path).fold(vec![class], step)).collect()
}

/// The paths are v1beta2's and v1beta1's.
fn topology_text<'j>(cluster: Json<'j>, paths: [&str; 2]) -> Option<&'j str> {
    let topology = cluster.at("spec.topology");
    paths.into_iter().filter_map(|path| topology.at(path).as_str()).find(|text| !text.is_empty())
}
