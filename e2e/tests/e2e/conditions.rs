//! What the chart's `matchConditions` keep from the policies, and what they must not.

use e2e::{Release, Stack};
use serde_json::{Value, json};

fn object(api_version: &str, kind: &str, metadata: Value, rest: Value) -> Value {
    let mut object = json!({"apiVersion": api_version, "kind": kind, "metadata": metadata});
    json_patch::merge(&mut object, &rest);
    object
}

/// With `Fail` and no server, any request that passes was never sent to the webhook.
#[test]
fn ordinary_requests_are_never_sent() {
    const CORE: &str = "cluster.x-k8s.io/v1beta2";
    let stack = Stack::pooled("conditions");
    let secret = |metadata, rest| object("v1", "Secret", metadata, rest);
    let namespace = |metadata| object("v1", "Namespace", metadata, json!({}));
    let reference =
        json!({"apiGroup": "infrastructure.cluster.x-k8s.io", "kind": "OrchardMachine", "name": "one"});
    let machine = |metadata| {
        let spec = json!({"clusterName": "edge", "bootstrap": {"dataSecretName": "one"}, "infrastructureRef": reference});
        object(CORE, "Machine", metadata, json!({"spec": spec}))
    };
    let of_cluster = json!({"cluster.x-k8s.io/cluster-name": "edge"});
    let deletions = [
        (secret(json!({"name": "login"}), json!({})), None),
        (secret(json!({"name": "web", "labels": {"app": "web"}}), json!({})), None),
        (
            secret(json!({"name": "data", "labels": of_cluster}), json!({"type": "cluster.x-k8s.io/secret"})),
            None,
        ),
        (
            secret(json!({"name": "edge-sa"}), json!({"type": "cluster.x-k8s.io/secret"})),
            Some("cluster-secrets"),
        ),
        (secret(json!({"name": "file", "labels": of_cluster}), json!({})), Some("cluster-secrets")),
        (namespace(json!({"name": "scratch"})), None),
        (
            namespace(json!({"name": "capi", "labels": {"cluster.x-k8s.io/provider": "cluster-api"}})),
            Some("definition-in-use"),
        ),
        (machine(json!({"name": "worker"})), None),
        (
            machine(json!({"name": "member", "labels": {"cluster.x-k8s.io/control-plane": ""}})),
            Some("last-control-plane"),
        ),
    ];
    let owner =
        json!({"apiVersion": CORE, "kind": "MachineSet", "name": "set", "uid": "1", "controller": true});
    let creations = [
        (machine(json!({"name": "copy", "ownerReferences": [owner]})), None),
        (machine(json!({"name": "by-hand"})), Some("wrong-reference")),
    ];
    deletions.iter().for_each(|(object, _)| stack.seed(&object.to_string()));
    let mut values = Release::shared().only(&[
        "cluster-secrets",
        "definition-in-use",
        "last-control-plane",
        "wrong-reference",
    ]);
    values["failurePolicy"] = "Fail".into();
    stack.install(&values);
    stack.stop_servers();

    for (verb, requests) in [("delete", &deletions[..]), ("create", &creations)] {
        for (object, sent_to) in requests {
            let outcome = stack.kubectl_with(&format!("{verb} --dry-run=server -f -"), &object.to_string());
            match sent_to {
                Some(policy) => outcome.fails_with("connection refused").fails_with(policy),
                None => outcome.succeeds(),
            };
        }
    }
}
