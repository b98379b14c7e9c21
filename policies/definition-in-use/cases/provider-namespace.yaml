about: The namespace of a provider whose kind a Cluster names.
policy: definition-in-use
operation: DELETE
expect: warn
mentions:
- edge-1
oldObject:
  apiVersion: v1
  kind: Namespace
  metadata:
    name: capa-system
    labels:
      cluster.x-k8s.io/provider: infrastructure-aws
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
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: awsclusters.infrastructure.cluster.x-k8s.io
    labels:
      cluster.x-k8s.io/provider: infrastructure-aws
  spec:
    group: infrastructure.cluster.x-k8s.io
    names:
      kind: AWSCluster
      plural: awsclusters
    versions:
    - name: v1beta1
      served: true
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: nutanixclusters.infrastructure.cluster.x-k8s.io
    labels:
      cluster.x-k8s.io/provider: infrastructure-nutanix
  spec:
    group: infrastructure.cluster.x-k8s.io
    names:
      kind: NutanixCluster
      plural: nutanixclusters
    versions:
    - name: v1beta1
      served: true
