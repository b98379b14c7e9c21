about: An OKE cluster reaches its private region with this certificate.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- spec.hostUrl.certOverride.name
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: realm-ca
    namespace: team-a
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: OCIManagedCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    hostUrl:
      certOverride:
        name: realm-ca
