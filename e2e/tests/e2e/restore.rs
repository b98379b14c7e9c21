//! Bindings as Velero leaves them: with its label, and without owners.

use e2e::api::{objects, stream};
use e2e::{Release, Stack, fixture};
use serde_json::{Value, json};

/// Returns a binding from a backup of a Cluster API release that linked bindings only by their owner.
pub fn restored_binding(version: &str, cluster: &str) -> Value {
    restored(json!({
        "apiVersion": format!("addons.cluster.x-k8s.io/{version}"),
        "kind": "ClusterResourceSetBinding",
        "metadata": {"name": cluster},
        "spec": {"bindings": [{"clusterResourceSetName": "cni"}]},
    }))
}

fn restored(mut object: Value) -> Value {
    object["metadata"].as_object_mut().unwrap().remove("ownerReferences");
    object["metadata"]["labels"]["velero.io/restore-name"] = "nightly-1".into();
    object
}

#[test]
fn a_binding_is_repaired_on_a_definition_from_before_cluster_name() {
    let stack = Stack::bare("old");
    stack.install_definitions(&objects(&fixture("old-cluster-api.yaml")));
    let backup = |version, name| {
        let cluster =
            json!({"apiVersion": "cluster.x-k8s.io/v1beta1", "kind": "Cluster", "metadata": {"name": name}});
        stream(&[restored(cluster), restored_binding(version, name)])
    };
    stack.kubectl_with("create -f -", &backup("v1beta1", "too-early")).succeeds_quietly();
    stack.install(&Release::shared().only(&["crs-binding-owner"]));

    for version in ["v1alpha3", "v1beta1"] {
        stack.kubectl_with("create -f -", &backup(version, version)).warns("(binding-relinked)");
    }
    // What the page of crs-binding-owner advises for a binding that was stored before bulkhead.
    stack
        .kubectl("annotate clusterresourcesetbinding too-early bulkhead/checked=yes")
        .warns("(binding-relinked)");

    for name in ["v1alpha3", "v1beta1", "too-early"] {
        let binding = stack.get(&format!("clusterresourcesetbinding {name}"));
        assert_eq!(binding["spec"], json!({"bindings": [{"clusterResourceSetName": "cni"}]}));
        let uid = &stack.get(&format!("cluster {name}"))["metadata"]["uid"];
        let owner =
            json!({"apiVersion": "cluster.x-k8s.io/v1beta1", "kind": "Cluster", "name": name, "uid": uid});
        assert_eq!(binding["metadata"]["ownerReferences"], json!([owner]));
    }
}
