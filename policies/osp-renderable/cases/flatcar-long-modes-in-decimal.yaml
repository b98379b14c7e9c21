about: A Flatcar profile gives the octal modes 02755 and 07777 in decimal, as 1517 and 4095.
policy: osp-renderable
operation: CREATE
expect: allow
spares:
- invalid-ignition-mode
- octal-permissions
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
      - path: /opt/setgid
        permissions: 1517
        content:
          inline:
            data: x
      - path: /opt/highest
        permissions: 4095
        content:
          inline:
            data: x
      - path: /opt/default
        permissions: 0
        content:
          inline:
            data: x
    provisioningUtility: ignition
    supportedCloudProviders:
    - name: hetzner
    version: v1.0.0
