about: One of three control-plane Machines is deleted, and two remain.
policy: last-control-plane
operation: DELETE
expect: allow
mentions: []
oldObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: edge-1-cp-h5n9c
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
      cluster.x-k8s.io/control-plane: ''
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: KubeadmControlPlane
      name: edge-1-cp
      uid: 257d621c-ced6-5a14-87f1-92f4c2804397
      controller: true
    finalizers:
    - machine.cluster.x-k8s.io
  spec:
    clusterName: edge-1
    version: v1.33.2
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: edge-1-cp-h5n9c
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSMachine
      name: edge-1-cp-h5n9c
  status:
    nodeRef:
      name: edge-1-cp-h5n9c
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
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    name: edge-1-cp
    namespace: team-a
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
  spec:
    replicas: 3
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
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: edge-1-cp-j2d8w
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
      cluster.x-k8s.io/control-plane: ''
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: KubeadmControlPlane
      name: edge-1-cp
      uid: 257d621c-ced6-5a14-87f1-92f4c2804397
      controller: true
    finalizers:
    - machine.cluster.x-k8s.io
  spec:
    clusterName: edge-1
    version: v1.33.2
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: edge-1-cp-j2d8w
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSMachine
      name: edge-1-cp-j2d8w
  status:
    nodeRef:
      name: edge-1-cp-j2d8w
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: edge-1-cp-m4q7x
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
      cluster.x-k8s.io/control-plane: ''
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: KubeadmControlPlane
      name: edge-1-cp
      uid: 257d621c-ced6-5a14-87f1-92f4c2804397
      controller: true
    finalizers:
    - machine.cluster.x-k8s.io
  spec:
    clusterName: edge-1
    version: v1.33.2
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: edge-1-cp-m4q7x
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSMachine
      name: edge-1-cp-m4q7x
  status:
    nodeRef:
      name: edge-1-cp-m4q7x
spares:
- only-control-plane-machine
- no-survivor-joined
