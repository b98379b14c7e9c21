about: The permissions were written as 0755, 0644 and 0777, which YAML has turned into 493, 420 and 511.
policy: osp-renderable
operation: CREATE
expect: warn
mentions:
  - '0755'
  - '0644'
  - '0777'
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
        - path: /opt/bin/a
          permissions: 493
          content:
            inline:
              data: |
                a
        - path: /etc/b
          permissions: 420
          content:
            inline:
              data: |
                b
        - path: /opt/bin/c
          permissions: 511
          content:
            inline:
              data: |
                c
