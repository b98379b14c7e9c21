about: The guard tests one item and the patch reads another, in a field that no rule of the schema names.
policy: class-patches
operation: CREATE
expect: warn
mentions: ['logins[0].shell']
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
    variables:
    - name: logins
      required: true
      schema:
        openAPIV3Schema:
          type: array
          x-kubernetes-validations:
          - rule: size(self) == 2
          - rule: self.all(it, has(it.user) == has(it.ssh__dash__key))
          items:
            type: object
            oneOf: [{required: [user]}, {required: [group]}]
            properties:
              user: {type: string}
              group: {type: string}
              ssh-key: {type: string}
              shell: {type: string}
              home:
                type: object
                default: {path: /home}
                minProperties: 1
                properties:
                  path: {type: string}
    patches:
    - name: login
      enabledIf: '{{ if (index .logins 1).shell }}true{{ end }}'
      definitions:
      - selector:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSClusterTemplate
          matchResources: {infrastructureCluster: true}
        jsonPatches:
        - op: add
          path: /spec/template/spec/additionalTags/second
          valueFrom: {variable: 'logins[1].shell'}
        - op: add
          path: /spec/template/spec/additionalTags/first
          valueFrom: {variable: 'logins[0].shell'}
