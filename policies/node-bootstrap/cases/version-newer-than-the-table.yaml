about: No binary of this version is known, so a removed flag is only a warning.
policy: node-bootstrap
operation: CREATE
expect: warn
mentions:
  - may-not-start
object:
  apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata:
    name: pear
    namespace: orchard
  spec:
    version: v1.99.0
    kubeadmConfigSpec:
      clusterConfiguration:
        apiServer:
          extraArgs:
            - name: cloud-provider
              value: external
