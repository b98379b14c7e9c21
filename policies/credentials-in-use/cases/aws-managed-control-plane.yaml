about: An EKS control plane uses the controller identity.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- eks-1
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSClusterControllerIdentity
  metadata:
    name: default
  spec: {}
context:
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: AWSManagedControlPlane
  metadata:
    name: eks-1
    namespace: team-a
  spec:
    identityRef:
      kind: AWSClusterControllerIdentity
      name: default
