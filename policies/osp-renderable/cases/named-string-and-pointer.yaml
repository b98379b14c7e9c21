about: A named string is not a string parameter, and a pointer is not comparable with one.
policy: osp-renderable
operation: CREATE
expect: deny
mentions:
  - CloudProvider
  - '*string'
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
                {{ .CloudProviderName | upper }}
                {{ if ne .HTTPProxy "" }}proxy{{ end }}
