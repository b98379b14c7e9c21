about: A name of over 63 characters is hashed.
policy: runaway-selector
operation: CREATE
expect: allow
spares:
- selector-misses-own-machines
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata:
    name: edge-1-very-long-very-long-very-long-very-long-very-long-very-long-name
    namespace: team-a
  spec:
    clusterName: edge-1
    replicas: 0
    selector:
      matchLabels:
        cluster.x-k8s.io/set-name: hash_ip7jKg_z
    template:
      metadata:
        labels:
          cluster.x-k8s.io/set-name: hash_ip7jKg_z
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
