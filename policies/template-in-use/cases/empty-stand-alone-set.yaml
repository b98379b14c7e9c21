about: A MachineSet without replicas tolerates a missing template.
policy: template-in-use
operation: DELETE
expect: allow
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
  kind: MachineSet
  metadata:
    name: edge-1-batch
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
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            name: edge-1-workers
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: edge-1-workers
