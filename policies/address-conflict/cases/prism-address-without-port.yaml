about: Without a port the host is a stand-in.
policy: address-conflict
operation: CREATE
expect: allow
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: NutanixCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    controlPlaneEndpoint:
      host: 192.0.2.5
      port: 0
    prismCentral:
      address: 192.0.2.5
      port: 9440
      credentialRef:
        kind: Secret
        name: prism-login
