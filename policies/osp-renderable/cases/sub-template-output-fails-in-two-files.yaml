about: A fault in what a sub-template prints is reported once, on the line that printed it.
policy: osp-renderable
operation: CREATE
expect: deny
mentions:
  - templates.list
  - line 3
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
      templates:
        list: |
          {{- /* list the
          containers */ -}}
          docker ps --format '{{ `{{.ID}}` }}'
      files:
        - path: /opt/bin/a
          permissions: 755
          content:
            inline:
              data: |
                {{ template "list" . }}
        - path: /opt/bin/b
          permissions: 755
          content:
            inline:
              data: |
                {{ template "list" . }}
