about: The deleted Namespace has no provider label, so it does not count as a provider.
policy: definition-in-use
operation: DELETE
expect: allow
mentions: []
oldObject:
  apiVersion: v1
  kind: Namespace
  metadata:
    name: scratch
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
- provider-needed
