about: A file tests optional fields such as `.HTTPProxy` before it uses them.
policy: osp-renderable
operation: CREATE
expect: allow
mentions: []
spares:
  - unguarded-pointer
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
    provisioningUtility: cloud-init
    supportedCloudProviders:
      - name: openstack
      - name: vsphere
    bootstrapConfig: {}
    provisioningConfig:
      supportedContainerRuntimes:
        - name: containerd
          files: []
          templates:
            runtimeSetup: |
              systemctl enable --now {{ .ContainerRuntime }}
      files:
        - path: /opt/bin/prepare.sh
          permissions: 755
          content:
            inline:
              data: |
                #!/bin/sh
                {{- with .HTTPProxy }}
                export https_proxy={{ trimSuffix "/" . }}
                {{- else with .NoProxy }}
                export no_proxy={{ . }}
                {{- end }}
                {{- if and .NetworkConfig .NetworkConfig.Gateway }}
                ip route replace default via {{ .NetworkConfig.Gateway }}
                {{- end }}
                {{- range .ClusterDNSIPs }}
                echo {{ . }} > /run/first-dns{{ break }}
                {{- end }}
                {{ template "runtimeSetup" }}
