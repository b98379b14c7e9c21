//! Finds Cluster API's objects that name a kind, in any namespace.

use kit::json::Json;
use kit::{Access, DerivedKey, Field, Key, Object, Query, Read, Review};
use shapes::capi::{
    ALL_CLUSTERS, CLUSTER_REFERENCES, MACHINE, MACHINE_DEPLOYMENTS, MACHINE_POOLS, MACHINE_REFERENCES,
    POOL_REFERENCES, PROVIDER_GROUPS, Reference,
};

pub const DEPLOYMENTS: Read = Read { access: Access::ListAll, ..MACHINE_DEPLOYMENTS };
pub const POOLS: Read = Read { access: Access::ListAll, ..MACHINE_POOLS };
pub const MACHINES: Read = Read::list_all(MACHINE, &MACHINE_REFERENCES);
/// The first list of all Machines can outlast the timeout, so a likely namespace is searched first.
pub const NEARBY_MACHINES: Read = Read::list_per_namespace(MACHINE, &MACHINE_REFERENCES);

const PATHS: [&str; 5] = [
    CLUSTER_REFERENCES[0],
    CLUSTER_REFERENCES[1],
    MACHINE_REFERENCES[1],
    POOL_REFERENCES[0],
    POOL_REFERENCES[1],
];

const NAMED_KIND: Key = Key::Derived(&DerivedKey {
    name: "named kind",
    values: |object: Json<'_>| PATHS.iter().filter_map(|path| object.at(path).get("kind").as_str()).collect(),
});

/// The kind that a CRD provides.
#[derive(Clone, Copy)]
pub struct Defined<'a> {
    pub group: &'a str,
    pub kind: &'a str,
    /// Whether a Machine may refer to this kind. Other CRDs are not worth a list of every Machine.
    follows_contract: bool,
}

impl<'a> Defined<'a> {
    pub fn by(definition: &Object<'a>) -> Self {
        let group = definition.at("spec.group").text();
        let mut labels = definition.json().at("metadata.labels").members();
        let follows_contract = PROVIDER_GROUPS.iter().any(|it| it.name == group)
            || labels.any(|(key, _)| key.starts_with("cluster.x-k8s.io/v1"));
        Self { group, kind: definition.at("spec.names.kind").text(), follows_contract }
    }
}

/// The objects that refer to one of the kinds, each with the referring field. The smallest lists come first, and the
/// search ends at the first list with a match.
pub fn naming<'a>(review: &Review<'a>, kinds: &[Defined<'a>]) -> Vec<(Object<'a>, Field<'a>)> {
    let search = |scope: Query<'_>, defined: &Defined<'a>| {
        let names_it = |field: &Field<'a>| {
            Reference::read(*field).is_some_and(|it| (it.group, it.kind) == (defined.group, defined.kind))
        };
        let query = Query { having: Some((NAMED_KIND, defined.kind)), ..scope };
        let found = review.blockers(query, |object| PATHS.iter().map(|path| object.at(path)).find(names_it));
        (!found.is_empty()).then_some(found)
    };
    let parts = || kinds.iter().filter(|defined| defined.follows_contract);
    let beside_its_template = |defined: &Defined<'a>| {
        let template = [defined.kind, "Template"].concat();
        let deployment = review.listed(Query::all(&DEPLOYMENTS).having(NAMED_KIND, &template)).next()?;
        search(Query::all(&NEARBY_MACHINES).in_namespace(deployment.namespace()), defined)
    };
    (kinds.iter().find_map(|defined| search(Query::all(&ALL_CLUSTERS), defined)))
        .or_else(|| parts().find_map(|defined| search(Query::all(&DEPLOYMENTS), defined)))
        .or_else(|| parts().find_map(|defined| search(Query::all(&POOLS), defined)))
        .or_else(|| parts().find_map(beside_its_template))
        .or_else(|| parts().find_map(|defined| search(Query::all(&MACHINES), defined)))
        .unwrap_or_default()
}
