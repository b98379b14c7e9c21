about: A MachinePool refers to a KubeadmConfig and an AWSMachinePool, neither of which is a template.
policy: wrong-reference
operation: CREATE
expect: allow
mentions: []
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachinePool
  metadata:
    name: edge-1-pool
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
  spec:
    clusterName: edge-1
    replicas: 2
    template:
      spec:
        clusterName: edge-1
        version: v1.33.2
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfig
            name: edge-1-pool
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachinePool
          name: edge-1-pool
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    finalizers:
    - cluster.cluster.x-k8s.io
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
spares:
- template-as-part
- template-in-managed-pool
