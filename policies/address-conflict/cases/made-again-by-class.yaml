about: A class's controller makes its Cluster's infrastructure a second time.
policy: address-conflict
operation: CREATE
expect: allow
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: NutanixCluster
  metadata:
    name: edge-1-k4d9x
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
      topology.cluster.x-k8s.io/owned: ''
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
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: NutanixCluster
  metadata:
    name: edge-1-b2m7q
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
      topology.cluster.x-k8s.io/owned: ''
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
