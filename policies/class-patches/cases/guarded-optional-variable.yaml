about: >-
  A patch reads an optional variable, and `enabledIf` turns the patch off for Clusters that do not set the variable.
policy: class-patches
operation: CREATE
expect: allow
spares: [patch-may-fail, patch-never-enabled, patches-too-complex]
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  metadata: {name: standard, namespace: team-a}
  spec:
    infrastructure:
      templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSClusterTemplate, name: standard}
    controlPlane:
      templateRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: standard}
      machineInfrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachineTemplate, name: standard}
    workers:
      machineDeployments:
      - class: general
        bootstrap:
          templateRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, name: standard}
        infrastructure:
          templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachineTemplate, name: standard}
    variables:
    - name: sshKey
      required: false
      schema:
        openAPIV3Schema: {type: string}
    patches:
    - name: ssh-key
      enabledIf: '{{ if .sshKey }}true{{ end }}'
      definitions:
      - selector:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSClusterTemplate
          matchResources: {infrastructureCluster: true}
        jsonPatches:
        - op: add
          path: /spec/template/spec/sshKeyName
          valueFrom: {variable: sshKey}
