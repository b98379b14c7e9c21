about: A script that the policy cannot read runs by a relative path, with its output redirected.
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
        - chmod +x /opt/prepare.sh && cd /opt && (./prepare.sh>/var/log/prepare.log)
