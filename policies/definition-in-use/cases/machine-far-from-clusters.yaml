about: The only Machine is in a namespace without a Cluster.
policy: definition-in-use
operation: DELETE
expect: deny
mentions:
- team-z
oldObject:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: machines.cluster.x-k8s.io
  spec:
    group: cluster.x-k8s.io
    names:
      kind: Machine
      plural: machines
    versions:
    - name: v1beta1
      served: true
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    finalizers:
    - cluster.cluster.x-k8s.io
    deletionTimestamp: '2026-03-02T09:15:00Z'
  spec:
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: edge-1-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: edge-1
  status:
    initialization:
      infrastructureProvisioned: true
      controlPlaneInitialized: true
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: edge-1-workers-b7k2p
    namespace: team-z
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
    finalizers:
    - machine.cluster.x-k8s.io
    deletionTimestamp: '2026-03-02T09:15:00Z'
  spec:
    clusterName: edge-1
    version: v1.33.2
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: edge-1-workers-b7k2p
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSMachine
      name: edge-1-workers-b7k2p
  status:
    nodeRef:
      name: edge-1-workers-b7k2p
