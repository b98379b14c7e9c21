about: A MachineDeployment names the bootstrap template kind.
policy: definition-in-use
operation: DELETE
expect: deny
mentions:
- edge-1-workers
- spec.template.spec.bootstrap.configRef
oldObject:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: kubeadmconfigtemplates.bootstrap.cluster.x-k8s.io
  spec:
    group: bootstrap.cluster.x-k8s.io
    names:
      kind: KubeadmConfigTemplate
      plural: kubeadmconfigtemplates
    versions:
    - name: v1beta1
      served: true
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
            name: edge-1-workers
        infrastructureRef:
          apiGroup: infrastructure.cluster.x-k8s.io
          kind: AWSMachineTemplate
          name: edge-1-workers
