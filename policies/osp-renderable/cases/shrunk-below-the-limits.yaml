about: The fault was there before, behind what was too complex to check.
policy: osp-renderable
operation: UPDATE
expect: warn
mentions:
- to tell if this is new
object:
  apiVersion: operatingsystemmanager.k8c.io/v1alpha1
  kind: OperatingSystemProfile
  metadata:
    name: custom
    namespace: kube-system
  spec:
    osName: ubuntu
    supportedCloudProviders:
    - name: hetzner
    provisioningConfig:
      files:
      - path: /opt/bin/setup
        content:
          inline:
            data: '{{ .Misspelt }}'
oldObject:
  apiVersion: operatingsystemmanager.k8c.io/v1alpha1
  kind: OperatingSystemProfile
  metadata:
    name: custom
    namespace: kube-system
  spec:
    osName: ubuntu
    supportedCloudProviders:
    - name: hetzner
    provisioningConfig:
      files:
      - path: /opt/bin/setup
        content:
          inline:
            data: '{{ (((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((1)))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))
              }}{{ .Misspelt }}'
