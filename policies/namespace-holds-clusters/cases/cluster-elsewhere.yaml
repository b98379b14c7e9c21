about: A Namespace is deleted, and the only Cluster is in a different namespace.
policy: namespace-holds-clusters
operation: DELETE
expect: allow
spares:
- cluster-in-namespace
oldObject:
  apiVersion: v1
  kind: Namespace
  metadata:
    name: team-a
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-b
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
