about: New labels, another order of keys and an empty list are no edit of the spec.
policy: osp-renderable
operation: UPDATE
expect: allow
spares:
  - version-unchanged
object:
  apiVersion: operatingsystemmanager.k8c.io/v1alpha1
  kind: CustomOperatingSystemProfile
  metadata:
    name: edge-workers
    namespace: kubermatic
    labels:
      team: platform
  spec:
    provisioningConfig:
      files:
        - path: /opt/bin/prepare
          permissions: 755
          content:
            inline:
              data: |
                echo one
    bootstrapConfig:
      files: []
    supportedCloudProviders:
      - name: openstack
    version: v1.0.0
    osVersion: '24.04'
    osName: ubuntu
oldObject:
  apiVersion: operatingsystemmanager.k8c.io/v1alpha1
  kind: CustomOperatingSystemProfile
  metadata:
    name: edge-workers
    namespace: kubermatic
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
                echo one
