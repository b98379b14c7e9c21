about: The deleted template has the name that a MachineDeployment refers to, but is of a different kind.
policy: template-in-use
operation: DELETE
expect: allow
spares:
- template-needed
oldObject:
  apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: EKSConfigTemplate
  metadata:
    name: edge-1-workers
    namespace: team-a
  spec:
    template:
      spec:
        preKubeadmCommands:
        - 'true'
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
            name: edge-1-workers
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: edge-1-workers
