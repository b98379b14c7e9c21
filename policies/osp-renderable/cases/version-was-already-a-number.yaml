about: A wrong type that only the comparison reads is old too.
policy: osp-renderable
operation: UPDATE
expect: allow
spares:
- wrong-type
object:
  apiVersion: operatingsystemmanager.k8c.io/v1alpha1
  kind: CustomOperatingSystemProfile
  metadata:
    name: edge-workers
    namespace: kubermatic
  spec:
    osName: ubuntu
    osVersion: '24.04'
    version: 2
    provisioningUtility: cloud-init
    supportedCloudProviders:
    - name: openstack
    bootstrapConfig: {}
    provisioningConfig:
      files:
      - path: /etc/motd
        permissions: 644
        content:
          inline:
            data: 'Managed by the platform team

              '
oldObject:
  apiVersion: operatingsystemmanager.k8c.io/v1alpha1
  kind: CustomOperatingSystemProfile
  metadata:
    name: edge-workers
    namespace: kubermatic
  spec:
    osName: ubuntu
    osVersion: '24.04'
    version: 1
    provisioningUtility: cloud-init
    supportedCloudProviders:
    - name: openstack
    bootstrapConfig: {}
    provisioningConfig:
      files:
      - path: /etc/motd
        permissions: 644
        content:
          inline:
            data: 'Managed node

              '
