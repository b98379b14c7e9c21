about: Machines and servers hold credentials as clusters do.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- OpenStackMachine
- OpenStackServer
- shared
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
  type: Opaque
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: OpenStackClusterIdentity
  metadata:
    name: shared
  spec:
    secretRef:
      name: login
      namespace: team-a
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    name: node-1
    namespace: team-b
  spec:
    identityRef:
      type: ClusterIdentity
      name: shared
- apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: OpenStackServer
  metadata:
    name: node-1
    namespace: team-b
  spec:
    identityRef:
      type: ClusterIdentity
      name: shared
