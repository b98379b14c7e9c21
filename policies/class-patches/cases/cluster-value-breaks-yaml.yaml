about: A Cluster's variable contains a colon and a space, and a patch prints it unquoted, which is invalid YAML.
policy: class-patches
operation: CREATE
expect: deny
mentions: [ssh-key, not YAML]
object:
  apiVersion: cluster.x-k8s.io/v1beta2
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
      - {name: sshKey, value: 'ssh-ed25519 AAAA: of: someone'}
context:
- apiVersion: cluster.x-k8s.io/v1beta2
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
      definitions:
      - selector:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSClusterTemplate
          matchResources: {infrastructureCluster: true}
        jsonPatches:
        - op: add
          path: /spec/template/spec/sshKeyName
          valueFrom: {template: 'key: {{ .sshKey }}'}
