about: A sub-template escapes another program's braces twice, so they survive both parses.
policy: osp-renderable
operation: CREATE
expect: allow
spares:
  - second-parse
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
        list: |
          docker ps --format '{{ `{{ "{{.ID}}" }}` }}'
      files:
        - path: /opt/bin/prepare
          permissions: 755
          content:
            inline:
              data: |
                {{ template "list" }}
