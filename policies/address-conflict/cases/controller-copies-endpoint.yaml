about: The fault was there before the copy.
policy: address-conflict
operation: UPDATE
expect: allow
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
      pods:
        cidrBlocks:
        - 192.0.2.0/24
    controlPlaneEndpoint:
      host: 192.0.2.10
      port: 6443
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: NutanixCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    controlPlaneEndpoint:
      host: 192.0.2.10
      port: 6443
    prismCentral:
      address: 192.0.2.5
      port: 9440
      credentialRef:
        kind: Secret
        name: prism-login
oldObject:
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
      pods:
        cidrBlocks:
        - 192.0.2.0/24
