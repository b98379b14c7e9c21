about: A copied MachineSet kept the name of the original.
policy: runaway-selector
operation: CREATE
expect: deny
mentions:
- edge-1-gpu-x7k2p
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    name: edge-1-gpu-x7k2p
    namespace: team-a
  spec:
    clusterName: edge-1
    replicas: 0
    selector:
      matchLabels:
        cluster.x-k8s.io/set-name: edge-1-batch
    template:
      metadata:
        labels:
          cluster.x-k8s.io/set-name: edge-1-batch
      spec:
        clusterName: edge-1
        version: v1.33.2
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: edge-1-workers
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: edge-1-workers
