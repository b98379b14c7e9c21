about: Without that map no default applies, and there is no load balancer.
policy: required-fields
operation: CREATE
expect: allow
object:
  apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: HetznerCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    controlPlaneRegions:
    - hel1
    sshKeys:
      hcloud:
      - name: operators
    hetznerSecretRef:
      name: hetzner-login
      key:
        hcloudToken: token
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: edge-1-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: HetznerCluster
      name: edge-1
