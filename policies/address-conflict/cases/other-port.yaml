about: Two clusters share a load balancer on different ports.
policy: address-conflict
operation: CREATE
expect: allow
mentions: []
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: NutanixCluster
  metadata:
    name: edge-2
    namespace: team-a
  spec:
    controlPlaneEndpoint:
      host: 192.0.2.10
      port: 6444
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
spares:
- endpoint-taken
- endpoint-still-held
