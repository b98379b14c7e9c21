about: A hosted control plane fills the address in later.
policy: address-conflict
operation: CREATE
expect: allow
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: NutanixCluster
  metadata:
    name: edge-2
    namespace: team-a
  spec:
    controlPlaneEndpoint:
      host: 0.0.0.0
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
    name: edge-1
    namespace: team-b
  spec:
    controlPlaneEndpoint:
      host: 0.0.0.0
      port: 6443
    prismCentral:
      address: 192.0.2.5
      port: 9440
      credentialRef:
        kind: Secret
        name: prism-login
