about: The permissions are written without a leading zero, such as 600 and 755.
policy: osp-renderable
operation: CREATE
expect: allow
spares:
  - octal-permissions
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
        - path: /etc/mode-0
          permissions: 0
          content:
            inline:
              data: |
                a
        - path: /etc/mode-400
          permissions: 400
          content:
            inline:
              data: |
                a
        - path: /etc/mode-440
          permissions: 440
          content:
            inline:
              data: |
                a
        - path: /etc/mode-444
          permissions: 444
          content:
            inline:
              data: |
                a
        - path: /etc/mode-500
          permissions: 500
          content:
            inline:
              data: |
                a
        - path: /etc/mode-600
          permissions: 600
          content:
            inline:
              data: |
                a
        - path: /etc/mode-755
          permissions: 755
          content:
            inline:
              data: |
                a
        - path: /etc/mode-1777
          permissions: 1777
          content:
            inline:
              data: |
                a
