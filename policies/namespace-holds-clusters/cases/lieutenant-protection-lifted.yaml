about: The deleted Namespace contains no Clusters, and its Tenant and GitRepos are not protected.
policy: namespace-holds-clusters
operation: DELETE
expect: allow
spares: [protected-in-namespace]
oldObject:
  apiVersion: v1
  kind: Namespace
  metadata: {name: inventory}
context:
- apiVersion: syn.tools/v1alpha1
  kind: Tenant
  metadata:
    name: t-grey-owl
    namespace: inventory
    annotations: {syn.tools/protected-delete: 'false'}
- apiVersion: syn.tools/v1alpha1
  kind: GitRepo
  metadata:
    name: t-grey-owl
    namespace: inventory
    annotations: {syn.tools/protected-delete: '0'}
    finalizers: [cluster.lieutenant.syn.tools]
- apiVersion: syn.tools/v1alpha1
  kind: GitRepo
  metadata:
    name: defaults
    namespace: inventory
    finalizers: [cluster.lieutenant.syn.tools]
