about: The deleted Namespace contains a GitRepo whose `syn.tools/protected-delete` is not set to a false value.
policy: namespace-holds-clusters
operation: DELETE
expect: deny
mentions: [defaults, protected-in-namespace]
oldObject:
  apiVersion: v1
  kind: Namespace
  metadata: {name: inventory}
context:
- apiVersion: syn.tools/v1alpha1
  kind: GitRepo
  metadata:
    name: defaults
    namespace: inventory
    annotations: {syn.tools/protected-delete: 'no'}
    finalizers: [cluster.lieutenant.syn.tools]
