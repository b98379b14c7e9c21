about: The selector's only expression uses `In` with one value, which the controller supports.
policy: runaway-selector
operation: CREATE
expect: allow
spares:
- unsupported-selector-expression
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
      matchExpressions:
      - key: pool
        operator: In
        values:
        - general
    template:
      metadata:
        labels:
          cluster.x-k8s.io/deployment-name: edge-1-workers
          pool: general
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
