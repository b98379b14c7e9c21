about: The holder is of the other kind.
policy: address-conflict
operation: CREATE
expect: deny
mentions:
- VSphereCluster
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: NutanixCluster
  metadata:
    name: edge-2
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
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereCluster
  metadata:
    name: edge-1
    namespace: team-b
  spec:
    controlPlaneEndpoint:
      host: 192.0.2.10
      port: 6443
