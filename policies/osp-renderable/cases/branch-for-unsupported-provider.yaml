about: >-
  A file reads an unknown field only in a branch for Azure, which the profile does not support, so the branch never
  runs.
policy: osp-renderable
operation: CREATE
expect: allow
mentions: []
spares:
  - template-fails
  - template-may-fail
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
      supportedContainerRuntimes:
        - name: containerd
          files:
            - path: /etc/containerd/conf.d/site.toml
              permissions: 644
              content:
                inline:
                  data: |
                    {{- if eq .CloudProviderName "azure" }}
                    # group {{ .ResourceGroup }}
                    {{- end }}
