about: A new Cluster refers to the control plane of another Cluster that is being deleted.
policy: wrong-reference
operation: CREATE
expect: warn
mentions:
- edge-1
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-2
    namespace: team-a
  spec:
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: edge-1-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: edge-2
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
