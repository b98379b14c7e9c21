about: The reference leads to a Secret of the same name elsewhere.
policy: credentials-in-use
operation: DELETE
expect: allow
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-b
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: KubevirtCluster
  metadata:
    name: edge-1
    namespace: team-b
  spec:
    infraClusterSecretRef:
      name: login
      namespace: team-a
