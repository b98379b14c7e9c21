about: A 1.33 API server enables `NodeRestriction` and `PodSecurity`, both of which exist in that version.
policy: node-bootstrap
operation: CREATE
expect: allow
spares:
  - removed-admission-plugin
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
            - name: enable-admission-plugins
              value: NodeRestriction,PodSecurity
