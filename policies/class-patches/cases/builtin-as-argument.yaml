about: A call that may get an unset builtin is not told to give it a default, unlike one that reads a variable too.
policy: class-patches
operation: CREATE
expect: warn
mentions: [Test the builtin, Test the variable]
spares: [patch-always-fails]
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
    - name: admin-user
      definitions:
      - selector:
          apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
          kind: KubeadmConfigTemplate
          matchResources:
            machineDeploymentClass:
              names: [general]
        jsonPatches:
        - op: add
          path: /spec/template/spec/users
          valueFrom:
            template: |
              - name: admin
                sshAuthorizedKeys:
                - {{ index .builtin.cluster.network.pods 0 | quote }}
        - op: add
          path: /spec/template/spec/format
          valueFrom:
            template: '{{ trimPrefix .builtin.cluster.name .sshKey | quote }}'
        - op: add
          path: /spec/template/spec/verbosity
          valueFrom:
            template: '{{ trimPrefix .builtin.machineDeployment.infrastructureRef.name .sshKey | len }}'
        - op: add
          path: /spec/template/spec/ntp
          valueFrom:
            template: '{{ index .builtin.cluster.network.services (len .builtin.cluster.namespace) | quote }}'
