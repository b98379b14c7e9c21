about: The garbage collector must be able to orphan a Machine that never had a version.
policy: required-fields
operation: UPDATE
expect: allow
user: system:serviceaccount:capi-system:capi-manager
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: edge-1-batch-m3d8f
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
  spec:
    clusterName: edge-1
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: edge-1-batch-m3d8f
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSMachine
      name: edge-1-batch-m3d8f
oldObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: edge-1-batch-m3d8f
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: MachineSet
      name: edge-1-batch
      uid: c0b535ad-349e-5f65-af73-79133584239e
      controller: true
  spec:
    clusterName: edge-1
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: edge-1-batch-m3d8f
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSMachine
      name: edge-1-batch-m3d8f
