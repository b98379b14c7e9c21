about: A MachinePool stops reconciling without its bootstrap configuration.
policy: teardown-order
operation: DELETE
expect: deny
mentions:
- spec.template.spec.bootstrap.configRef
oldObject:
  apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    name: workers
    namespace: team-a
  spec: {}
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachinePool
  metadata:
    name: workers
    namespace: team-a
  spec:
    template:
      spec:
        bootstrap:
          configRef:
            apiGroup: bootstrap.cluster.x-k8s.io
            kind: KubeadmConfig
            name: workers
