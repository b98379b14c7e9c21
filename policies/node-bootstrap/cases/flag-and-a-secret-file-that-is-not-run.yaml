about: A command only sets the mode of a file that the policy cannot read.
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
        - path: /opt/prepare.sh
          contentFrom:
            secret:
              name: prepare
              key: script
      preKubeadmCommands:
        - chmod 600 /opt/prepare.sh
