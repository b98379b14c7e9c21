//! The rules of `last-control-plane` that rest on the chart: its right to get Nodes, and its conditions on replicas.

use e2e::{Release, Stack};
use serde_json::{Value, json};

const POLICY: &str = "last-control-plane";

const MANAGER: &str = "
apiVersion: v1
kind: Node
metadata: { name: manager-0 }
spec: { providerID: 'orchard://42a1' }
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: { name: manager, namespace: fleet }
spec:
  topology:
    classRef: { name: standard }
    version: v1.33.2
    # The real CRD refuses a controlPlane that has no field left.
    controlPlane: { replicas: 3, metadata: { labels: { tier: gold } } }
status:
  initialization: { controlPlaneInitialized: true }
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata: { name: manager, namespace: fleet }
spec:
  replicas: 3
  version: v1.33.2
  machineTemplate:
    spec:
      infrastructureRef: { apiGroup: infrastructure.cluster.x-k8s.io, kind: OrchardMachineTemplate, name: manager }
status:
  initialization: { controlPlaneInitialized: true }
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Machine
metadata:
  name: manager-0
  namespace: fleet
  labels: { cluster.x-k8s.io/control-plane: '' }
spec:
  clusterName: manager
  providerID: 'orchard://42a1'
  bootstrap: { dataSecretName: manager-0 }
  infrastructureRef: { apiGroup: infrastructure.cluster.x-k8s.io, kind: OrchardMachine, name: manager-0 }
status:
  nodeRef: { name: manager-0 }
";

/// The commands that give the control plane and the topology these replicas. Null removes the field.
fn scalings(replicas: Value) -> [String; 2] {
    let plane = json!({"replicas": replicas});
    [
        ("kubeadmcontrolplanes", plane.clone()),
        ("clusters.cluster.x-k8s.io", json!({"topology": {"controlPlane": plane}})),
    ]
    .map(|(resource, spec)| {
        format!(
            "-n fleet patch {resource} manager --dry-run=server --type=merge -p {}",
            json!({"spec": spec})
        )
    })
}

#[test]
fn a_cluster_that_hosts_itself_stays_and_only_a_shrinking_control_plane_is_sent() {
    let stack = Stack::pooled("control-planes");
    stack.seed(MANAGER);
    let mut values = Release::shared().only(&[POLICY]);
    values["failurePolicy"] = "Fail".into();
    stack.install(&values);

    stack.is_refused(
        "-n fleet delete clusters.cluster.x-k8s.io manager",
        "",
        POLICY,
        "(cluster-hosts-itself)",
    );
    for command in scalings(json!(1)) {
        stack.kubectl(&command).warns("(control-plane-shrunk)");
    }

    // With `Fail` and no server, any request that passes was never sent to the webhook.
    stack.stop_servers();
    for command in scalings(json!(5)) {
        stack.kubectl(&command).succeeds();
    }
    let [_, dropped_from_topology] = scalings(Value::Null);
    stack.kubectl(&dropped_from_topology).fails_with("connection refused");
}
