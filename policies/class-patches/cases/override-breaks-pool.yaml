about: A pool's override replaces the whole variable, and lacks the field that the patch reads.
policy: class-patches
operation: CREATE
expect: deny
mentions: [pool-a, login.key]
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
        - class: general
          name: pool-a
          variables:
            overrides:
            - name: login
              value: {}
      variables:
      - name: login
        value: {key: a}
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
    - name: login
      required: false
      schema:
        openAPIV3Schema:
          type: object
          properties:
            key: {type: string}
    patches:
    - name: ssh-key
      definitions:
      - selector:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          matchResources:
            machineDeploymentClass:
              names: [gen*]
        jsonPatches:
        - op: add
          path: /spec/template/spec/sshKeyName
          valueFrom: {variable: login.key}
