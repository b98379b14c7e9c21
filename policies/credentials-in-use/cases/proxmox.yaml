about: A Secret is deleted while a ProxmoxCluster in the same namespace uses it as its credentials.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- lab-1
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
  type: Opaque
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
  kind: ProxmoxCluster
  metadata:
    name: lab-1
    namespace: team-a
  spec:
    credentialsRef:
      name: login
