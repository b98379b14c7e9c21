//! Rancher's kinds on a real API server, with no controller of Rancher's.

use e2e::{Release, Stack};
use serde_json::{Value, json};

const FLEET: &str = "
apiVersion: v1
kind: Secret
metadata: { name: cc-m4x7p, namespace: cattle-global-data }
---
apiVersion: management.cattle.io/v3
kind: FleetWorkspace
metadata: { name: plant-north }
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata: { name: edge, namespace: plant-north }
status: { agentConnected: true }
---
apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata: { name: edge, namespace: plant-north }
spec:
  cloudCredentialSecretName: cattle-global-data:cc-m4x7p
  rkeConfig:
    machinePools:
      - { name: servers, quantity: 3, etcdRole: true }
      - { name: agents, quantity: 2, workerRole: true }
";

const PATCH: &str =
    "-n plant-north patch clusters.provisioning.cattle.io edge --dry-run=server --type=json -p";

fn setting(path: &str, value: Value) -> String {
    format!("{PATCH} {}", json!([{"op": "add", "path": format!("/spec/rkeConfig{path}"), "value": value}]))
}

#[test]
fn rancher_s_rules_hold_with_the_place_of_cluster_api_off() {
    let stack = Stack::pooled("rancher");
    stack.seed(FLEET);
    let mut values =
        Release::shared().only(&["credentials-in-use", "last-control-plane", "namespace-holds-clusters"]);
    values["places"] = json!({"clusterApi": false});
    stack.install(&values);

    let to_zero = setting("/machinePools/0/quantity", json!(0));
    stack.is_refused(&to_zero, "", "last-control-plane", "(no-etcd-pool-left)");
    stack.kubectl(&setting("/machinePools/0/name", json!("control"))).warns("(no-etcd-pool-left)");
    let credential = "-n cattle-global-data delete secret cc-m4x7p";
    stack.is_refused(credential, "", "credentials-in-use", "plant-north/edge");
    stack.is_refused("delete fleetworkspace plant-north", "", "namespace-holds-clusters", "plant-north/edge");
}

/// With `Fail` and no server, any request that passes was never sent to the webhook.
#[test]
fn only_a_change_of_the_etcd_pools_is_sent() {
    let stack = Stack::pooled("rancher-conditions");
    stack.seed(FLEET);
    let mut values = Release::shared().only(&["last-control-plane"]);
    values["failurePolicy"] = "Fail".into();
    stack.install(&values);
    stack.stop_servers();

    for (path, value, is_sent) in [
        ("/machinePools/1/quantity", json!(0), false),
        ("/machinePools/1/etcdRole", Value::Null, false),
        ("/machinePools/0/quantity", json!(1), false),
        ("/machinePools/0/quantity", Value::Null, false),
        ("/machinePools/0/quantity", json!(0), true),
        ("/machinePools/0/etcdRole", json!(false), true),
        ("/machinePools/0/name", json!("control"), true),
        ("/machinePools", Value::Null, true),
        ("", Value::Null, true),
    ] {
        let outcome = stack.kubectl(&setting(path, value));
        if is_sent {
            outcome.fails_with("connection refused")
        } else {
            outcome.succeeds()
        };
    }
}
