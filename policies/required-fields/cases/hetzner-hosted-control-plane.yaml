about: A HetznerCluster has no `controlPlaneEndpoint`, but its hosted control plane may set one.
policy: required-fields
operation: CREATE
expect: warn
mentions:
- hetzner-endpoint-pending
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
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KamajiControlPlane
      name: edge-1-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: HetznerCluster
      name: edge-1
