about: A ClusterClass update removes the quotes from a patch, whose output is then invalid YAML for an existing Cluster.
policy: class-patches
operation: UPDATE
expect: deny
mentions: [edge-1, ssh-key]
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
          path: /spec/template/spec/sshKeyName
          valueFrom: {template: "name: {{ .builtin.cluster.name }}\nkey: {{ .sshKey }}"}
oldObject:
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
          path: /spec/template/spec/sshKeyName
          valueFrom: {template: "name: {{ .builtin.cluster.name }}\nkey: {{ quote .sshKey }}"}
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
        - {class: general, name: pool-a}
      variables:
      - {name: sshKey, value: 'a: b'}
