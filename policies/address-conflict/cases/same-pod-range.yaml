about: Two Clusters use the same pod CIDR, which is common and harmless.
policy: address-conflict
operation: CREATE
expect: allow
mentions: []
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: NutanixCluster
      name: edge-1
    clusterNetwork:
      pods:
        cidrBlocks:
        - 10.244.0.0/16
context:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: NutanixCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    controlPlaneEndpoint:
      host: 192.0.2.10
      port: 6443
    prismCentral:
      address: 192.0.2.5
      port: 9440
      credentialRef:
        kind: Secret
        name: prism-login
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-2
    namespace: team-a
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: edge-2-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: edge-2
    clusterNetwork:
      pods:
        cidrBlocks:
        - 10.244.0.0/16
  status:
    initialization:
      infrastructureProvisioned: true
      controlPlaneInitialized: true
spares:
- endpoint-in-cluster-range
