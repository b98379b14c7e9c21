about: >-
  A MachineDeployment from a topology selects on the topology's own name label, which need not match the object's
  name.
policy: runaway-selector
operation: CREATE
expect: allow
spares: [selector-misses-own-machines, selectors-overlap]
mentions: []
user: system:serviceaccount:capi-system:capi-manager
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    name: edge-1-gpu-q4m8z
    namespace: team-a
  spec:
    clusterName: edge-1
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: edge-1
        topology.cluster.x-k8s.io/owned: ''
        topology.cluster.x-k8s.io/deployment-name: gpu
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: edge-1
          topology.cluster.x-k8s.io/owned: ''
          topology.cluster.x-k8s.io/deployment-name: gpu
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
oldObject: null
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    name: edge-1-general-b6t2w
    namespace: team-a
  spec:
    clusterName: edge-1
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: edge-1
        topology.cluster.x-k8s.io/owned: ''
        topology.cluster.x-k8s.io/deployment-name: general
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: edge-1
          topology.cluster.x-k8s.io/owned: ''
          topology.cluster.x-k8s.io/deployment-name: general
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
