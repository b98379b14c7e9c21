about: With a certificate path the Secret is not read.
policy: credentials-in-use
operation: DELETE
expect: allow
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
  type: Opaque
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureClusterIdentity
  metadata:
    name: principal
    namespace: identities
  spec:
    type: ServicePrincipalCertificate
    clientSecret:
      name: login
      namespace: team-a
    certPath: /certs/sp.pem
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureCluster
  metadata:
    name: az-1
    namespace: team-b
  spec:
    identityRef:
      name: principal
      namespace: identities
