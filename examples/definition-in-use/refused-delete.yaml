# The Cluster's infrastructure would go with it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: tinkerbellclusters.infrastructure.cluster.x-k8s.io
spec:
  group: infrastructure.cluster.x-k8s.io
  scope: Namespaced
  names: { kind: TinkerbellCluster, plural: tinkerbellclusters }
  versions:
    - { name: v1beta1, served: true, storage: true, schema: { openAPIV3Schema: { type: object } } }
