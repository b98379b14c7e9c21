about: Prism Central and the control plane endpoint share a host name but use different ports.
policy: address-conflict
operation: CREATE
expect: allow
mentions: []
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: NutanixCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    controlPlaneEndpoint:
      host: gateway.example.com
      port: 6443
    prismCentral:
      address: gateway.example.com
      port: 9440
      credentialRef:
        kind: Secret
        name: prism-login
spares:
- endpoint-is-prism-central
