about: All that remains is the terminating copy of a Cluster that has been moved.
policy: namespace-holds-clusters
operation: DELETE
expect: allow
spares: [cluster-in-namespace]
mentions: []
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
    namespace: team-a
    annotations:
      clusterctl.cluster.x-k8s.io/delete-for-move: ''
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
    paused: true
