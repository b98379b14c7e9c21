about: The CRD of a provider that no Cluster uses is deleted.
policy: definition-in-use
operation: DELETE
expect: allow
mentions: []
oldObject:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: nutanixclusters.infrastructure.cluster.x-k8s.io
    labels:
      cluster.x-k8s.io/provider: infrastructure-nutanix
  spec:
    group: infrastructure.cluster.x-k8s.io
    scope: Namespaced
    names:
      kind: NutanixCluster
      plural: nutanixclusters
    versions:
    - name: v1beta1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-preserve-unknown-fields: true
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: edge-1
    namespace: team-a
    finalizers:
    - cluster.cluster.x-k8s.io
  spec:
    controlPlaneRef:
      apiGroup: controlplane.cluster.x-k8s.io
      kind: KubeadmControlPlane
      name: edge-1-cp
    infrastructureRef:
      apiGroup: infrastructure.cluster.x-k8s.io
      kind: AWSCluster
      name: edge-1
  status:
    initialization:
      infrastructureProvisioned: true
      controlPlaneInitialized: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    name: edge-1
    namespace: team-a
  spec:
    region: eu-west-1
spares:
- kind-still-named
