about: Without a port there is no endpoint yet.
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
      host: 192.0.2.10
      port: 0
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
      host: 192.0.2.10
      port: 0
    prismCentral:
      address: 192.0.2.5
      port: 9440
      credentialRef:
        kind: Secret
        name: prism-login
