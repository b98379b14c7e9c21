about: The Cluster controller deletes the control plane after all of the Cluster's workers have been deleted.
policy: teardown-order
operation: DELETE
expect: allow
spares: [machines-remain, cluster-still-live]
mentions: []
user: system:serviceaccount:capi-system:capi-manager
oldObject:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    name: edge-1-cp
    namespace: team-a
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
  spec:
    version: v1.33.2
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
        kind: AWSMachineTemplate
        name: edge-1-cp
    kubeadmConfigSpec: {}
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
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: edge-1-cp
      uid: 9abc9d53-ef3f-50e1-89c6-dbba7cea271b
      controller: true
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
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: edge-1-w1
    namespace: team-b
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
  spec:
    clusterName: edge-1
    version: v1.33.2
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: edge-1-w1
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: edge-1-w1
