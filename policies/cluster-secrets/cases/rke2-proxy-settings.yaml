about: RKE2 keeps no front proxy authority, so this Secret is someone else's.
policy: cluster-secrets
operation: DELETE
expect: allow
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: edge-1-proxy
    namespace: team-a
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
