about: A GCPManagedCluster sets `spec.network.name` to `default`.
policy: required-fields
operation: CREATE
expect: allow
spares: [no-gke-network]
mentions: []
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: GCPManagedCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    project: edge-lab
    region: europe-west4
    network:
      name: default
oldObject: null
context: []
