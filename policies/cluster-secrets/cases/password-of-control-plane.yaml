about: A user takes a password from this Secret.
policy: cluster-secrets
operation: DELETE
expect: warn
mentions:
- users[0].passwdFrom
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: audit-rules
    namespace: team-a
  type: Opaque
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
    replicas: 1
    version: v1.33.2
    machineTemplate:
      spec:
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: edge-1-cp
    kubeadmConfigSpec:
      users:
      - name: operator
        passwdFrom:
          secret:
            name: audit-rules
            key: hash
  status:
    initialization:
      controlPlaneInitialized: true
