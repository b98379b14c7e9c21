about: A file reads the unknown field `.LegacyToken` under a condition that may never be true.
policy: osp-renderable
operation: CREATE
expect: warn
mentions:
  - LegacyToken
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
                {{ if regexMatch "^https://legacy" .ServerURL }}{{ .LegacyToken }}{{ end }}
