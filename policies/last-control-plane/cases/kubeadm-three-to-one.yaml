about: A KubeadmControlPlane is scaled from three replicas to one.
policy: last-control-plane
operation: UPDATE
expect: warn
mentions: [control-plane-shrunk]
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {name: ledger-control, namespace: fleet}
  spec: {replicas: 1, version: v1.33.2}
  status:
    initialization: {controlPlaneInitialized: true}
oldObject:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {name: ledger-control, namespace: fleet}
  spec: {replicas: 3, version: v1.33.2}
  status:
    initialization: {controlPlaneInitialized: true}
