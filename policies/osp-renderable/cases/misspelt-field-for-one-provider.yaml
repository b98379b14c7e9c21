about: The message gives the line, the machines that meet the fault and the nearest name.
policy: osp-renderable
operation: CREATE
expect: deny
mentions:
  - line 3
  - azure
  - KubeVersion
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
      - name: azure
      - name: hetzner
    bootstrapConfig: {}
    provisioningConfig:
      files:
        - path: /opt/bin/prepare
          permissions: 755
          content:
            inline:
              data: |
                #!/bin/sh
                {{- if eq .CloudProviderName "azure" }}
                echo {{ .KubeVerison }}
                {{- end }}
