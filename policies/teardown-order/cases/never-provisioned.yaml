about: The deleted AWSCluster was never provisioned, and its Cluster has no Machines.
policy: teardown-order
operation: DELETE
expect: allow
spares: [cluster-still-live]
mentions: []
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: edge-1
    namespace: team-a
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
  spec:
    region: eu-west-1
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
      infrastructureProvisioned: false
