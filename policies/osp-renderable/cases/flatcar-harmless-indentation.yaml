about: The files of a Flatcar profile start with white space, but not in a way that is known to break the YAML.
policy: osp-renderable
operation: CREATE
expect: allow
spares:
- bad-ignition-indentation
object:
  apiVersion: operatingsystemmanager.k8c.io/v1alpha1
  kind: OperatingSystemProfile
  metadata:
    name: edge-workers
    namespace: kube-system
  spec:
    bootstrapConfig: {}
    osName: flatcar
    osVersion: '1'
    provisioningConfig:
      files:
      - path: /opt/even
        permissions: 644
        content:
          inline:
            data: "  a\n\n   b\n  \tc\n"
      - path: /opt/later
        permissions: 644
        content:
          inline:
            data: "a\n  b\n\tc\n"
      - path: /opt/comment
        permissions: 644
        content:
          inline:
            data: "  a\n# b\n"
      - path: /opt/trimmed
        permissions: 644
        content:
          inline:
            data: "  {{- \"a\" }}\nb\n"
      - path: /opt/windows
        permissions: 644
        content:
          inline:
            data: "  a\r\n\r\n  b\r\n"
      - path: /opt/printed
        permissions: 644
        content:
          inline:
            data: "  a\n{{ \"b\" | indent 2 }}\n"
      - path: /opt/blank
        permissions: 644
        content:
          inline:
            data: "   \n"
    provisioningUtility: ignition
    supportedCloudProviders:
    - name: hetzner
    version: v1.0.0
