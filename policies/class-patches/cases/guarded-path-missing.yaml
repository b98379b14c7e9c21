about: A patch that runs only for some Clusters adds a field below `bastion`, which the template lacks.
policy: class-patches
operation: CREATE
expect: warn
mentions: [bastion]
spares: [patch-path-missing]
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  metadata: {name: standard, namespace: team-a}
  spec:
    infrastructure:
      templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSClusterTemplate, name: standard}
    workers:
      machineDeployments:
      - class: general
        infrastructure:
          templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachineTemplate, name: standard}
      - class: gpu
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
          path: /spec/template/spec/bastion/key
          valueFrom: {variable: sshKey}
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSClusterTemplate
  metadata: {name: standard, namespace: team-a, uid: 5e7f}
  spec:
    template:
      spec: {region: eu-west-1}
