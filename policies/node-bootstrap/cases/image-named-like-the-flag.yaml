about: A file has the flag's name only as part of a longer word.
policy: node-bootstrap
operation: CREATE
expect: deny
mentions:
  - removed-flag
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    name: pear
    namespace: orchard
  spec:
    version: v1.33.4
    kubeadmConfigSpec:
      clusterConfiguration:
        apiServer:
          extraArgs:
            - name: cloud-provider
              value: external
      files:
        - path: /etc/images
          content: registry.example/cloud-provider-vsphere:v1.33.0
