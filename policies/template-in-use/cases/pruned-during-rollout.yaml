about: The old template is pruned during a rollout, while the old MachineSet still has replicas.
policy: template-in-use
operation: DELETE
expect: warn
spares: [template-needed]
mentions:
- edge-1-workers-x7k2p
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachineTemplate
  metadata:
    name: edge-1-workers
    namespace: team-a
  spec:
    template:
      spec:
        instanceType: m6i.large
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata:
    name: edge-1-workers
    namespace: team-a
  spec:
    clusterName: edge-1
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/deployment-name: edge-1-workers
    template:
      metadata:
        labels:
          cluster.x-k8s.io/deployment-name: edge-1-workers
      spec:
        clusterName: edge-1
        version: v1.33.2
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: edge-1-workers-r2
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: edge-1-workers-r2
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    name: edge-1-workers-x7k2p
    namespace: team-a
    labels:
      cluster.x-k8s.io/deployment-name: edge-1-workers
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      kind: MachineDeployment
      name: edge-1-workers
      uid: 62be72a2-1690-5e38-8031-c408364c0913
      controller: true
  spec:
    clusterName: edge-1
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/deployment-name: edge-1-workers
    template:
      metadata:
        labels:
          cluster.x-k8s.io/deployment-name: edge-1-workers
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
  status:
    replicas: 2
