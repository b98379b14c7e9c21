about: The bastion has credentials of its own.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- spec.bastion.spec.identityRef
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
  type: Opaque
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackCluster
  metadata:
    name: stack-1
    namespace: team-a
  spec:
    identityRef:
      name: other
    bastion:
      spec:
        identityRef:
          name: login
