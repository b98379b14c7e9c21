//! The objects that a ClusterClass will make for its Clusters, which no file holds.

use kit::json::Document;
use serde_json::{Value, json};
use shapes::capi::{CLUSTER, CLUSTER_NAME_LABEL};

use crate::input::Name;
use crate::model::Tree;
use crate::model::class::parts_with_credentials;

/// Returns the objects that the ClusterClasses make for their Clusters, reduced to the references that no patch writes.
pub fn made_objects(tree: &Tree<'_>) -> Vec<Document> {
    let mut objects = Vec::new();
    for cluster in tree.all_of(&CLUSTER) {
        let Name { namespace, name, .. } = Name::of(cluster);
        for part in parts_with_credentials(tree, cluster) {
            let template = part.template.text_at("metadata.name");
            let mut object = json!({
                "apiVersion": part.template.text_at("apiVersion"),
                "kind": part.user.read.kind.name,
                "metadata": {"namespace": namespace, "name": format!("{name}-{template}"), "labels": {CLUSTER_NAME_LABEL: name}},
            });
            for field in part.user.read.fields.iter().filter(|field| !part.is_patched(field)) {
                if let Ok(value) = serde_json::from_str::<Value>(part.body.at(field).source()) {
                    *field.split('.').fold(&mut object, |parent, key| &mut parent[key]) = value;
                }
            }
            objects.extend(Document::parse(object.to_string()));
        }
    }
    objects
}
