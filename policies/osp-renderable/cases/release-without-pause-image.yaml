about: A file reads `.PauseImage`, which the selected release, v1.9.1, does not have.
policy: osp-renderable
operation: CREATE
expect: deny
mentions:
  - PauseImage
settings:
  osmVersion: v1.9.1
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
                {{ .PauseImage }}
