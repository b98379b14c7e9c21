about: The MachineSet's own label overwrites the template's.
policy: runaway-selector
operation: CREATE
expect: deny
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    name: edge-1-gpu-x7k2p
    namespace: team-a
    labels:
      cluster.x-k8s.io/deployment-name: edge-1-gpu
  spec:
    clusterName: edge-1
    replicas: 0
    selector:
      matchLabels:
        cluster.x-k8s.io/deployment-name: edge-1-workers
        machine-template-hash: 4821-x7k2p
    template:
      metadata:
        labels:
          cluster.x-k8s.io/deployment-name: edge-1-workers
          machine-template-hash: 4821-x7k2p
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
