about: Its manager may fill the name in.
policy: required-fields
operation: CREATE
expect: allow
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: GCPManagedCluster
  metadata:
    name: edge-1
    namespace: team-a
    annotations:
      cluster.x-k8s.io/managed-by: network-team
  spec:
    project: edge-lab
    region: europe-west4
    network:
      autoCreateSubnetworks: true
