about: A HetznerCluster's endpoint has a port and an empty host, which is the usual way to request a load balancer.
policy: required-fields
operation: CREATE
expect: allow
mentions: []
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
    controlPlaneLoadBalancer:
      enabled: true
      region: hel1
    controlPlaneEndpoint:
      host: ''
      port: 443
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
spares:
- no-hetzner-endpoint
- hetzner-endpoint-pending
