about: Another runtime, a second containerd entry and a hidden sub-template are never parsed.
policy: osp-renderable
operation: CREATE
expect: allow
spares:
  - template-syntax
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
      supportedContainerRuntimes:
        - name: docker
          files:
            - path: /opt/bin/prepare
              permissions: 755
              content:
                inline:
                  data: |
                    {{ broken
        - name: containerd
          files: []
          templates:
            setup: |
              {{ broken
        - name: containerd
          files:
            - path: /opt/bin/prepare
              permissions: 755
              content:
                inline:
                  data: |
                    {{ broken
      templates:
        setup: |
          true
      files:
        - path: /opt/bin/prepare
          permissions: 755
          content:
            inline:
              data: |
                {{ template "setup" }}
