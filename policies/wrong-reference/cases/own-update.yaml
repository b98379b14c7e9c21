about: An update labels a Cluster whose control plane and infrastructure no other Cluster refers to.
policy: wrong-reference
operation: UPDATE
expect: allow
mentions: []
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    finalizers:
    - cluster.cluster.x-k8s.io
    labels:
      tier: gold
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
oldObject:
  apiVersion: cluster.x-k8s.io/v1beta2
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
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    region: eu-west-1
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    name: edge-1-cp
    namespace: team-a
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
  spec:
    replicas: 1
    version: v1.33.2
    machineTemplate:
      spec:
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: edge-1-cp
  status:
    initialization:
      controlPlaneInitialized: true
spares:
- part-of-another-cluster
- part-of-terminating-cluster
