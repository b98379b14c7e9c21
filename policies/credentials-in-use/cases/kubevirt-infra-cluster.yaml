about: The kubeconfig of the cluster that runs the VMs, in another namespace.
policy: credentials-in-use
operation: DELETE
expect: deny
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: login
    namespace: team-a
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
