about: An update drops the extension that declares a variable of a live Cluster.
policy: class-patches
operation: UPDATE
expect: warn
mentions: [edge-1, sshKey]
spares: [class-breaks-cluster]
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
    variables: []
    patches:
    - name: ssh-key
      definitions:
      - selector:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSClusterTemplate
          matchResources: {infrastructureCluster: true}
        jsonPatches:
        - {op: add, path: /spec/template/spec/sshKeyName, value: operators}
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
    variables: []
    patches:
    - name: ssh-key
      definitions:
      - selector:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSClusterTemplate
          matchResources: {infrastructureCluster: true}
        jsonPatches:
        - {op: add, path: /spec/template/spec/sshKeyName, value: operators}
    - name: keys
      external: {generatePatchesExtension: generate.keys, discoverVariablesExtension: discover.keys}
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
      - {name: sshKey, value: operators}
