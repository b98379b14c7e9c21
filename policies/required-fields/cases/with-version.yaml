about: The MachineDeployment sets a Kubernetes version.
policy: required-fields
operation: CREATE
expect: allow
spares:
- no-kubernetes-version
object:
  apiVersion: cluster.x-k8s.io/v1beta2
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
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfigTemplate
            name: edge-1-workers
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: edge-1-workers
        version: v1.33.2
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: edge-1-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: edge-1
