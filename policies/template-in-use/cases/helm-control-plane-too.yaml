about: A control plane of the release needs it as well as the pool.
policy: template-in-use
operation: DELETE
expect: deny
spares:
- template-of-helm-pool
oldObject:
  apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
  kind: OrchardMachineTemplate
  metadata:
    name: nodes
    namespace: team-a
    annotations:
      meta.helm.sh/release-name: edge-1
      meta.helm.sh/release-namespace: team-a
  spec:
    template:
      spec: {}
context:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    name: workers
    namespace: team-a
    annotations:
      meta.helm.sh/release-name: edge-1
      meta.helm.sh/release-namespace: team-a
  spec:
    clusterName: edge-1
    template:
      spec:
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
          kind: OrchardMachineTemplate
          name: nodes
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KThreesControlPlane
  metadata:
    name: edge-1
    namespace: team-a
    annotations:
      meta.helm.sh/release-name: edge-1
      meta.helm.sh/release-namespace: team-a
  spec:
    machineTemplate:
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1
        kind: OrchardMachineTemplate
        name: nodes
