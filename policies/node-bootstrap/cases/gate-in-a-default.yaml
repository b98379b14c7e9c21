about: The removed gate is only in the default of a variable.
policy: node-bootstrap
operation: CREATE
expect: allow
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
            - name: feature-gates
              value: ${GATES:=A=true,KMSv2=true,B=true}
