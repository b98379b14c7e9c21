about: A profile may refuse some machines on purpose; what follows is then guarded.
policy: osp-renderable
operation: CREATE
expect: warn
spares:
  - unguarded-pointer
object:
  apiVersion: operatingsystemmanager.k8c.io/v1alpha1
  kind: OperatingSystemProfile
  metadata:
    name: edge-workers
    namespace: kube-system
  spec:
    osName: ubuntu
    osVersion: '24.04'
    version: v1.0.0
    supportedCloudProviders:
      - name: openstack
    bootstrapConfig: {}
    provisioningConfig:
      files:
        - path: /opt/bin/prepare
          permissions: 755
          content:
            inline:
              data: |
                {{ if not .HTTPProxy }}{{ fail "this site needs a proxy" }}{{ end }}
                {{ trim .HTTPProxy }}
