about: The deleted template is used only by an old MachineSet that has been scaled to zero.
policy: template-in-use
operation: DELETE
expect: allow
spares: [template-needed, template-still-draining]
mentions: []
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
- apiVersion: cluster.x-k8s.io/v1beta1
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
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: edge-1-workers-r2
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: edge-1-workers-r2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    name: edge-1-workers-x7k2p
    namespace: team-a
    labels:
      cluster.x-k8s.io/deployment-name: edge-1-workers
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineDeployment
      name: edge-1-workers
      uid: 62be72a2-1690-5e38-8031-c408364c0913
      controller: true
  spec:
    clusterName: edge-1
    replicas: 0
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
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: edge-1-workers
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: edge-1-workers
  status:
    replicas: 0
