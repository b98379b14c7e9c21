//! Velero drops owners, labels what it restores, and creates each object once.

use e2e::api::{objects, text};
use e2e::{Release, Stack, fixture};
use serde_json::{Value, json};

use crate::fleet::stream;

/// From a backup of a release that linked bindings by their owner.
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
fn a_restore_with_clusters_first_loses_nothing() {
    let stack = Stack::shared();
    stack.create_namespace("velero");
    let mut backup = objects(&fixture("cluster.yaml"));
    backup.push(restored_binding("v1beta1", "edge"));
    // The priorities of Velero v1.6 to v1.9, then the rest by name.
    let priority = |kind: &str| ["Secret", "ConfigMap", "Cluster"].iter().position(|first| *first == kind);
    backup.sort_by_key(|object| {
        let kind = text(&object["kind"]);
        (priority(kind).unwrap_or(usize::MAX), kind.to_lowercase())
    });
    // A backup may hold what would now be refused.
    let backup: Vec<_> = backup.into_iter().map(restored).collect();
    let manifests = stream(&backup).replace("rocky-9-kube-v1.31.4", "retired-image");

    let restore = stack.kubectl_with("-n velero create -f -", &manifests).warns("(unlisted-image)");
    assert_eq!(restore.stdout.lines().count(), backup.len());
    let binding = stack.get("-n velero clusterresourcesetbinding edge");
    assert_eq!(
        binding["spec"],
        json!({"clusterName": "edge", "bindings": [{"clusterResourceSetName": "cni"}]})
    );
}

/// The default from Velero v1.10, and what docs/operations.md advises for it.
#[test]
fn a_restore_with_clusters_last_gets_its_bindings_on_the_second_pass() {
    let stack = Stack::shared();
    stack.create_namespace("velero-twice");
    let cluster = json!({
        "apiVersion": "cluster.x-k8s.io/v1beta1", "kind": "Cluster", "metadata": {"name": "late"}, "spec": {"paused": true},
    });
    let binding = restored_binding("v1beta1", "late");
    let create = |objects: &[Value]| stack.kubectl_with("-n velero-twice create -f -", &stream(objects));

    create(&[binding.clone(), restored(cluster)]).fails_with("(unlinked-binding)");
    create(&[binding]).warns("(binding-relinked)");
    assert_eq!(stack.get("-n velero-twice clusterresourcesetbinding late")["spec"]["clusterName"], "late");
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
    // What docs/operations.md advises for one that came before bulkhead.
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
