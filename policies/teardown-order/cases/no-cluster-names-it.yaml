about: The Cluster has other infrastructure.
policy: teardown-order
operation: DELETE
expect: allow
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: spare
    namespace: team-a
    finalizers:
    - awscluster.infrastructure.cluster.x-k8s.io
  spec:
    region: eu-west-1
context:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: edge-1-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: edge-1-net
  status:
    infrastructureReady: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: edge-1-w1
    namespace: team-a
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
