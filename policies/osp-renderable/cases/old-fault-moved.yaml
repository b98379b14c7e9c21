about: An old fault is the same one in another place in the list and on another line.
policy: osp-renderable
operation: UPDATE
expect: allow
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
    version: v1.1.0
    supportedCloudProviders:
      - name: openstack
    bootstrapConfig: {}
    provisioningConfig:
      files:
        - path: /etc/motd
          permissions: 644
          content:
            inline:
              data: |
                Welcome
        - path: /opt/bin/prepare
          permissions: 755
          content:
            inline:
              data: |
                #!/bin/sh
                echo {{ .Region }}
oldObject:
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
                echo {{ .Region }}
