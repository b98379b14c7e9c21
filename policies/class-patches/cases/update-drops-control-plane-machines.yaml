about: An update drops the control plane's machines, whose builtin a patch reads.
policy: class-patches
operation: UPDATE
expect: deny
mentions: [edge-1, machineTemplate]
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  metadata: {name: standard, namespace: team-a}
  spec:
    infrastructure:
      templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSClusterTemplate, name: standard}
    controlPlane:
      templateRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: standard}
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
          apiVersion: controlplane.cluster.x-k8s.io/v1beta2
          kind: KubeadmControlPlaneTemplate
          matchResources: {controlPlane: true}
        jsonPatches:
        - op: add
          path: /spec/template/spec/sshKeyName
          valueFrom: {variable: builtin.controlPlane.machineTemplate.infrastructureRef.name}
oldObject:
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
          apiVersion: controlplane.cluster.x-k8s.io/v1beta2
          kind: KubeadmControlPlaneTemplate
          matchResources: {controlPlane: true}
        jsonPatches:
        - op: add
          path: /spec/template/spec/sshKeyName
          valueFrom: {variable: builtin.controlPlane.machineTemplate.infrastructureRef.name}
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: edge-1, namespace: team-a}
  spec:
    topology:
      classRef: {name: standard}
      version: v1.33.2
      workers:
        machineDeployments:
        - {class: general, name: pool-a, replicas: 2}
      variables:
      - {name: sshKey, value: operators}
