# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: false
rules:
  - apiGroups: ["infrastructure.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["nutanixclusters","vsphereclusters"]
    operations: ["CREATE","UPDATE"]
  - apiGroups: ["ipam.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["inclusterippools","globalinclusterippools"]
    operations: ["CREATE","UPDATE"]
  - apiGroups: ["cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["clusters"]
    operations: ["CREATE","UPDATE"]
contextAwareResources:
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: NutanixCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: NutanixCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: VSphereCluster }
  - { apiVersion: ipam.cluster.x-k8s.io/v1alpha1, kind: InClusterIPPool }
  - { apiVersion: ipam.cluster.x-k8s.io/v1alpha2, kind: InClusterIPPool }
  - { apiVersion: ipam.cluster.x-k8s.io/v1alpha1, kind: GlobalInClusterIPPool }
  - { apiVersion: ipam.cluster.x-k8s.io/v1alpha2, kind: GlobalInClusterIPPool }
  - { apiVersion: cluster.x-k8s.io/v1alpha3, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1alpha4, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole }
  - { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice }
hostCapabilities:
  - kubernetes/can_i
  - kubernetes/get_resource
  - kubernetes/list_resources_all
  - kubernetes/list_resources_by_namespace
annotations:
  io.artifacthub.displayName: bulkhead address-conflict
  io.artifacthub.keywords: bulkhead, Cluster API
  io.artifacthub.resources: Cluster, GlobalInClusterIPPool, InClusterIPPool, NutanixCluster, VSphereCluster
  io.kubewarden.policy.title: address-conflict
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses a control plane endpoint that is taken, and warns of address ranges that overlap."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
