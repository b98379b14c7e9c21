about: The name ends in two suffixes, and the longer leads to the Cluster.
policy: cluster-secrets
operation: DELETE
expect: deny
mentions:
- edge-1
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: edge-1-peer-etcd
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
      kind: RKE2ControlPlane
      name: edge-1-cp
      uid: 9563aa3e-f881-5111-9137-27c8d34127bd
      controller: true
  type: cluster.x-k8s.io/secret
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
      kind: RKE2ControlPlane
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
  kind: RKE2ControlPlane
  metadata:
    name: edge-1-cp
    namespace: team-a
    finalizers:
    - rke2.controlplane.cluster.x-k8s.io
  spec:
    replicas: 1
    version: v1.33.2+rke2r1
    rolloutStrategy:
      type: RollingUpdate
    machineTemplate:
      spec:
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: edge-1-cp
