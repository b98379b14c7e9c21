about: The InfrastructureProvider for AWS is deleted while a Cluster uses one of its kinds.
policy: definition-in-use
operation: DELETE
expect: warn
mentions:
- edge-1
oldObject:
  apiVersion: operator.cluster.x-k8s.io/v1alpha2
  kind: InfrastructureProvider
  metadata:
    name: aws
    namespace: providers
  spec:
    version: v1.2.0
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
