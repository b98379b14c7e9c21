# A misspelt field, in a branch that only Azure machines take.
apiVersion: operatingsystemmanager.k8c.io/v1alpha1
kind: OperatingSystemProfile
metadata:
  name: site-ubuntu-misspelt
  namespace: kube-system
spec:
  osName: ubuntu
  osVersion: "24.04"
  version: v1.0.0
  supportedCloudProviders: [{ name: azure }, { name: hetzner }]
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
              echo {{ .KubeVerison }} > /etc/site-version
              {{- end }}
