about: A CustomOperatingSystemProfile is edited and gets a new `spec.version`.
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
  spec:
    osName: ubuntu
    osVersion: '24.04'
    version: v1.0.1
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
                echo two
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
