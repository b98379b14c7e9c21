//! A ClusterClass's templates, and the Clusters that are made from it.

use kit::json::Json;
use kit::{Condition, DerivedKey, Key, Object, Query, Read};

use super::{CLUSTER, CLUSTER_CLASS, INITIALIZED};
use crate::cursor::Cursor;

/// The masks for [`slots`], in v1beta1 and v1beta2. They pass through lists.
const TEMPLATE_PATHS: &[&str] = &[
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

/// What a template is for. This decides which builtin variables its patches are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Infrastructure,
    ControlPlane,
    MachineDeployment,
    MachinePool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// The template of the infrastructure cluster or the control plane object, not of its machines.
    Itself,
    Machines,
    Bootstrap,
}

/// Each sort of pool, with its list under `workers` in a ClusterClass and in a Cluster's topology.
pub const POOLS: [(Role, &str); 2] =
    [(Role::MachineDeployment, "machineDeployments"), (Role::MachinePool, "machinePools")];

/// A field of a ClusterClass that can name a template.
pub struct Slot<'a, C> {
    pub role: Role,
    pub part: Part,
    /// This is empty unless the role is a pool's.
    pub worker_class: &'a str,
    /// The reference to a template in the ClusterClass's namespace, or a template that it holds inline.
    pub template: Option<C>,
}

pub const CLASSES: Read = Read::list_per_namespace(CLUSTER_CLASS, TEMPLATE_PATHS);

/// Finds a ClusterClass by the name of any of its templates.
pub const TEMPLATE_NAME: Key = Key::Derived(&DerivedKey {
    name: "template",
    values: |class| {
        let templates = slots(class.get("spec")).filter_map(|slot| slot.template);
        templates.filter_map(|reference| reference.get("name").as_str()).collect()
    },
});

/// Finds a Cluster by the name of its ClusterClass.
pub const CLASS_NAME: Key =
    Key::Derived(&DerivedKey { name: "class", values: |cluster| Vec::from_iter(class_name(cluster)) });

/// Finds a Cluster by the namespace of its ClusterClass, which is its own unless it names another.
pub const CLASS_NAMESPACE: Key = Key::Derived(&DerivedKey {
    name: "class namespace",
    values: |cluster| Vec::from_iter(class_namespace(cluster).or(cluster.at("metadata.namespace").as_str())),
});

pub fn class_name(cluster: Json<'_>) -> Option<&str> {
    class_name_in(cluster.at("spec.topology"))
}

pub fn class_name_in(topology: Json<'_>) -> Option<&str> {
    class_text(topology, "name", "class")
}

/// Returns `None` if the Cluster gives no namespace for its ClusterClass, which is then in the Cluster's own.
pub fn class_namespace(cluster: Json<'_>) -> Option<&str> {
    class_text(cluster.at("spec.topology"), "namespace", "classNamespace")
}

/// The path of the field that [`class_name`] reads.
pub fn class_name_path(cluster: Json<'_>) -> &'static str {
    if cluster.at("spec.topology.classRef").is_null() {
        "spec.topology.class"
    } else {
        "spec.topology.classRef.name"
    }
}

/// v1beta2 has the first key in `classRef`, and v1beta1 has the second in the topology itself.
fn class_text<'j>(topology: Json<'j>, in_reference: &str, in_topology: &str) -> Option<&'j str> {
    let reference = topology.get("classRef");
    let value = if reference.is_null() { topology.get(in_topology) } else { reference.get(in_reference) };
    value.as_str().filter(|text| !text.is_empty())
}

/// Takes a ClusterClass's `spec`, in v1beta1's shape or v1beta2's. Every template is loaded for each of its Clusters.
pub fn slots<'a, C: Cursor<'a>>(spec: C) -> impl Iterator<Item = Slot<'a, C>> {
    let (control_plane, workers) = (spec.member("controlPlane"), spec.member("workers"));
    let single = [
        (Role::Infrastructure, Part::Itself, "", spec.member("infrastructure")),
        (Role::ControlPlane, Part::Itself, "", control_plane.clone()),
        (Role::ControlPlane, Part::Machines, "", control_plane.member("machineInfrastructure")),
    ];
    let of_pools = POOLS.into_iter().flat_map(move |(role, list)| {
        workers.member(list).into_items().flat_map(move |entry| {
            let (worker_class, nested) = (entry.json().text_at("class"), entry.member("template"));
            let holder = if nested.json().is_null() { entry } else { nested };
            [(Part::Bootstrap, "bootstrap"), (Part::Machines, "infrastructure")]
                .map(|(part, key)| (role, part, worker_class, holder.member(key)))
        })
    });
    single.into_iter().chain(of_pools).map(|(role, part, worker_class, holder)| {
        let mut given = ["templateRef", "ref", "template"].into_iter().map(|key| holder.member(key));
        Slot { role, part, worker_class, template: given.find(|it| !it.json().is_null()) }
    })
}

pub const GET_CLASS: Read = Read::get(CLUSTER_CLASS, &["spec"]);

/// A Cluster in any namespace may name a ClusterClass.
pub const CLUSTERS_OF_CLASSES: Read = Read::list_all(
    CLUSTER,
    &[
        "spec.topology",
        "spec.clusterNetwork",
        "spec.paused",
        INITIALIZED[0],
        INITIALIZED[1],
        "status.conditions.type",
        "status.conditions.status",
    ],
);

pub fn clusters_of<'a>(class: &Object<'a>) -> Query<'a> {
    Query::all(&CLUSTERS_OF_CLASSES)
        .having(CLASS_NAME, class.name())
        .also_having(CLASS_NAMESPACE, class.namespace())
}

/// Keeps the write of a Cluster without a topology from being sent.
pub fn topology_condition() -> Condition {
    let expression = "request.kind.kind != 'Cluster' || has(object.spec) && has(object.spec.topology)";
    Condition { name: "not-a-cluster-without-topology", expression: expression.to_owned() }
}

#[cfg(test)]
mod tests {
    use kit::json::Document;

    use super::*;
    use crate::cursor::Located;

    #[test]
    fn each_mask_leads_to_a_slot() {
        for mask in TEMPLATE_PATHS {
            let nest = |inner: String, key: &str| match POOLS.iter().any(|(_, list)| *list == key) {
                true => format!(r#"{{"{key}":[{inner}]}}"#),
                false => format!(r#"{{"{key}":{inner}}}"#),
            };
            let class = Document::parse(mask.rsplit('.').fold("{}".to_owned(), nest)).unwrap();
            let templates =
                slots(Located::root(class.root()).member("spec")).filter_map(|slot| slot.template);
            assert_eq!(Vec::from_iter(templates.map(|it| it.path.replace("[0]", ""))), [*mask]);
        }
    }
}
