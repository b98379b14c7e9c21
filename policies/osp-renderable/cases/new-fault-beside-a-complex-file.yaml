about: The broken file was checked in full before, so its fault is new.
policy: osp-renderable
operation: UPDATE
expect: deny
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
      - path: /opt/bin/step-0
        content:
          inline:
            data: '{{ if }'
      - path: /opt/bin/step-1
        content:
          inline:
            data: '{{ (((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((1)))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))
              }}'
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
      - path: /opt/bin/step-0
        content:
          inline:
            data: ok
      - path: /opt/bin/step-1
        content:
          inline:
            data: '{{ (((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((1)))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))
              }}'
