about: A selector on the Cluster alone matches every pool of it.
policy: runaway-selector
operation: CREATE
expect: warn
mentions:
- the selector of MachineDeployment team-a/a
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    name: d
    namespace: team-a
  spec:
    clusterName: edge-1
    selector:
      matchLabels:
        pool: all
    template:
      metadata:
        labels:
          pool: all
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    name: a
    namespace: team-a
  spec:
    clusterName: edge-1
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: edge-1
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: edge-1
