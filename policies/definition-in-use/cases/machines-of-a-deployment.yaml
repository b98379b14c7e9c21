about: A MachineDeployment's Machines name the kind of which it names the template.
policy: definition-in-use
operation: DELETE
expect: deny
mentions:
- edge-1-workers-b7k2p
oldObject:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: awsmachines.infrastructure.cluster.x-k8s.io
    labels:
      cluster.x-k8s.io/provider: infrastructure-aws
  spec:
    group: infrastructure.cluster.x-k8s.io
    scope: Namespaced
    names:
      kind: AWSMachine
      plural: awsmachines
    versions:
    - name: v1beta2
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-preserve-unknown-fields: true
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    finalizers:
    - cluster.cluster.x-k8s.io
    deletionTimestamp: '2026-03-02T09:15:00Z'
  spec:
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: edge-1-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: edge-1
  status:
    initialization:
      infrastructureProvisioned: true
      controlPlaneInitialized: true
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata:
    name: edge-1-workers-b7k2p
    namespace: team-a
    labels:
      cluster.x-k8s.io/cluster-name: edge-1
    finalizers:
    - machine.cluster.x-k8s.io
    deletionTimestamp: '2026-03-02T09:15:00Z'
  spec:
    clusterName: edge-1
    version: v1.33.2
    bootstrap:
      configRef:
        apiGroup: bootstrap.cluster.x-k8s.io
        kind: KubeadmConfig
        name: edge-1-workers-b7k2p
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSMachine
      name: edge-1-workers-b7k2p
  status:
    nodeRef:
      name: edge-1-workers-b7k2p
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
            name: edge-1-workers
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: edge-1-workers
