about: A command makes a script that the policy cannot read executable, and a loop runs it without its name.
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
        - chmod +x /opt/prepare.sh
        - for script in /opt/*.sh; do "$script"; done
