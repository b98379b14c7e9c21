about: A Cluster of kubermatic.k8c.io would be deleted.
policy: definition-in-use
operation: DELETE
expect: deny
mentions:
- north
oldObject:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: clusters.kubermatic.k8c.io
  spec:
    group: kubermatic.k8c.io
    names:
      kind: Cluster
      plural: clusters
    versions:
    - name: v1beta1
      served: true
context:
- apiVersion: kubermatic.k8c.io/v1
  kind: Cluster
  metadata:
    name: north
