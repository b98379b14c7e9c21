about: A file escapes another program's `{{ }}` once, and leaves shell and JSON braces unescaped.
policy: osp-renderable
operation: CREATE
expect: allow
mentions: []
spares:
  - template-syntax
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
    provisioningUtility: cloud-init
    supportedCloudProviders:
      - name: openstack
    bootstrapConfig: {}
    provisioningConfig:
      files:
        - path: /opt/bin/report.sh
          permissions: 755
          content:
            inline:
              encoding: b64
              data: |
                #!/bin/sh
                nerdctl info --format '{{ `{{json .}}` }}'
                echo '{"node":{"up":true}}' > "${STATE_DIR}/up.json"
