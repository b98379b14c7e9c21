about: The copy has been removed, and another finalizer holds the Seed.
policy: credentials-in-use
operation: DELETE
expect: allow
oldObject:
  apiVersion: v1
  kind: Secret
  metadata:
    name: north-kubeconfig
    namespace: kubermatic
  type: Opaque
context:
- apiVersion: kubermatic.k8c.io/v1
  kind: Seed
  metadata:
    name: north
    namespace: kubermatic
    finalizers:
    - example.com/hold
    deletionTimestamp: '2026-03-02T09:15:00Z'
  spec:
    kubeconfig:
      name: north-kubeconfig
      namespace: kubermatic
    datacenters:
      lab:
        spec:
          bringyourown: {}
