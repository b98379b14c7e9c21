about: The MachineDeployments of two Clusters refer to the same AWSMachineTemplate.
policy: wrong-reference
operation: CREATE
expect: allow
mentions: []
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    name: edge-2-workers
    namespace: team-a
  spec:
    clusterName: edge-2
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/deployment-name: edge-2-workers
    template:
      metadata:
        labels:
          cluster.x-k8s.io/deployment-name: edge-2-workers
      spec:
        clusterName: edge-2
        version: v1.33.2
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: edge-2-workers
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: edge-1-workers
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    name: edge-1-workers
    namespace: team-a
  spec:
    clusterName: edge-1
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/deployment-name: edge-1-workers
    template:
      metadata:
        labels:
          cluster.x-k8s.io/deployment-name: edge-1-workers
      spec:
        clusterName: edge-1
        version: v1.33.2
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: edge-1-workers
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: edge-1-workers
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
- part-as-template
