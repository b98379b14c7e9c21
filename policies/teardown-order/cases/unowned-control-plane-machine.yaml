about: Nothing would ever delete this Machine, so waiting for it would deadlock.
policy: teardown-order
operation: DELETE
expect: allow
spares:
- machines-remain
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: edge-1
    namespace: team-a
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
  spec:
    region: eu-west-1
context:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    finalizers:
    - cluster.cluster.x-k8s.io
    deletionTimestamp: '2026-03-02T09:15:00Z'
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: edge-1-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: edge-1
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: edge-1-cp-h5n9c
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
      cluster.x-k8s.io/control-plane: ''
  spec:
    clusterName: edge-1
    version: v1.33.2
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: edge-1-cp-h5n9c
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: edge-1-cp-h5n9c
