about: Both GCP kinds name a Secret in another namespace.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- GCPCluster
- GCPManagedCluster
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
  type: Opaque
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: GCPCluster
  metadata:
    name: gcp-1
    namespace: team-b
  spec:
    credentialsRef:
      name: login
      namespace: team-a
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: GCPManagedCluster
  metadata:
    name: gcp-1
    namespace: team-b
  spec:
    credentialsRef:
      name: login
      namespace: team-a
