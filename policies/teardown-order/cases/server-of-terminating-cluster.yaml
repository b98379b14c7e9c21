about: An AWSMachine is deleted while its whole Cluster is being deleted.
policy: teardown-order
operation: DELETE
expect: allow
spares: [machine-still-live]
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    name: edge-cp-1
    namespace: team-a
    finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
    ownerReferences:
    - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, name: edge-cp-1, uid: 193be955-95ef-55dc-8b81-35b8cfd40431, controller: true}
  spec: {instanceType: m6i.large}
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge
    namespace: team-a
    finalizers: [cluster.cluster.x-k8s.io]
    deletionTimestamp: '2026-03-02T09:15:00Z'
  spec:
    infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: edge}
    controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: edge}
  status:
    initialization: {infrastructureProvisioned: true, controlPlaneInitialized: true}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: edge-cp-1
    namespace: team-a
    labels: {cluster.x-k8s.io/cluster-name: edge, cluster.x-k8s.io/control-plane: ''}
    finalizers: [machine.cluster.x-k8s.io]
    ownerReferences:
    - {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane, name: edge, uid: 4cc7346b-3375-5ed6-98c6-c2cb9d50c1d0, controller: true}
  spec:
    clusterName: edge
    version: v1.33.2
    bootstrap:
      configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: edge-cp-1}
    infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachine, name: edge-cp-1}
  status:
    nodeRef: {name: edge-cp-1}
    initialization: {infrastructureProvisioned: true}
