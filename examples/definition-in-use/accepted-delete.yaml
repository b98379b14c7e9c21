# No Cluster uses this provider.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: packetclusters.infrastructure.cluster.x-k8s.io
spec:
  group: infrastructure.cluster.x-k8s.io
  scope: Namespaced
  names: { kind: PacketCluster, plural: packetclusters }
  versions:
    - { name: v1beta1, served: true, storage: true, schema: { openAPIV3Schema: { type: object } } }
