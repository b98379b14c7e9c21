about: A file is not blamed for calling a sub-template that does not parse.
policy: osp-renderable
operation: CREATE
expect: deny
mentions:
  - templates.proxy
spares:
  - template-fails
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
      templates:
        proxy: |
          {{ if .HTTPProxy }}
          export A=1
      files:
        - path: /opt/bin/prepare
          permissions: 755
          content:
            inline:
              data: |
                {{ template "proxy" }}
