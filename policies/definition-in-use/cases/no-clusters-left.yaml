about: The CRD for Clusters is deleted when no Cluster exists.
policy: definition-in-use
operation: DELETE
expect: allow
mentions: []
oldObject:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: clusters.cluster.x-k8s.io
    labels:
      cluster.x-k8s.io/provider: cluster-api
  spec:
    group: cluster.x-k8s.io
    scope: Namespaced
    names:
      kind: Cluster
      plural: clusters
    versions:
    - name: v1beta2
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-preserve-unknown-fields: true
spares:
- definition-holds-objects
