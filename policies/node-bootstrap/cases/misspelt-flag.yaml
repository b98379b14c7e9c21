about: The API server is given `oidc-isuer-url` instead of `oidc-issuer-url`.
policy: node-bootstrap
operation: CREATE
expect: warn
mentions:
  - misspelt-flag
  - oidc-issuer-url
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
            - name: oidc-isuer-url
              value: https://login.example
