about: One warning, however many pools overlap.
policy: runaway-selector
operation: CREATE
expect: warn
mentions:
- team-a/a;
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
        pool: all
    template:
      metadata:
        labels:
          pool: all
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    name: b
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
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    name: c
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
