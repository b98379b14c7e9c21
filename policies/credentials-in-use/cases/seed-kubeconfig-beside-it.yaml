about: A kubeconfig without a namespace is in the Seed's.
policy: credentials-in-use
operation: DELETE
expect: deny
mentions:
- north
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
  spec:
    kubeconfig:
      name: north-kubeconfig
    datacenters:
      lab:
        spec:
          bringyourown: {}
