about: Two MachineDeployments have broad selectors, but belong to different Clusters.
policy: runaway-selector
operation: CREATE
expect: allow
spares:
- selectors-overlap
object:
  apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    name: edge-1-gpu
    namespace: team-a
  spec:
    clusterName: edge-1
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: edge-1
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: edge-1
      spec:
        clusterName: edge-1
        version: v1.33.2
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: edge-1-workers
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: edge-1-workers
context:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    name: edge-1-workers
    namespace: team-a
  spec:
    clusterName: edge-2
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: edge-1
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: edge-1
      spec:
        clusterName: edge-1
        version: v1.33.2
        bootstrap:
          configRef:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: edge-1-workers
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: edge-1-workers
