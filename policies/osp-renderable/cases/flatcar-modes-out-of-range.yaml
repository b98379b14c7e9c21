about: A Flatcar profile has permissions such as 4755, which Ignition reads as a decimal number outside 0 to 4095.
policy: osp-renderable
operation: CREATE
expect: deny
mentions:
- /opt/setuid
- /opt/negative
- /opt/lowest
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
      - path: /opt/setuid
        permissions: 4755
        content:
          inline:
            data: x
      - path: /opt/negative
        permissions: -1
        content:
          inline:
            data: x
      - path: /opt/lowest
        permissions: 4096
        content:
          inline:
            data: x
    provisioningUtility: ignition
    supportedCloudProviders:
    - name: hetzner
    version: v1.0.0
