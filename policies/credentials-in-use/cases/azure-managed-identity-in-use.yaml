about: Without a namespace the reference means the control plane's own.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- aks-1
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureClusterIdentity
  metadata:
    name: principal
    namespace: identities
  spec:
    type: ServicePrincipal
    clientSecret:
      name: login
      namespace: team-a
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureManagedControlPlane
  metadata:
    name: aks-1
    namespace: identities
  spec:
    identityRef:
      name: principal
