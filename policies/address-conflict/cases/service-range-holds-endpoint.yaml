about: The Cluster has its own endpoint, in IPv6.
policy: address-conflict
operation: CREATE
expect: warn
mentions:
- services.cidrBlocks[1]
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: NutanixCluster
      name: edge-1
    clusterNetwork:
      services:
        cidrBlocks:
        - 10.96.0.0/12
        - 2001:db8::/108
    controlPlaneEndpoint:
      host: 2001:db8::10
      port: 6443
