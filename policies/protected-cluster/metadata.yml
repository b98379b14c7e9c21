# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: false
rules:
  - apiGroups: ["cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["clusters"]
    operations: ["DELETE"]
  - apiGroups: ["kubermatic.k8c.io"]
    apiVersions: ["*"]
    resources: ["clusters"]
    operations: ["DELETE"]
  - apiGroups: ["helm.toolkit.fluxcd.io"]
    apiVersions: ["*"]
    resources: ["helmreleases"]
    operations: ["DELETE"]
  - apiGroups: ["kustomize.toolkit.fluxcd.io"]
    apiVersions: ["*"]
    resources: ["kustomizations"]
    operations: ["DELETE"]
  - apiGroups: ["argoproj.io"]
    apiVersions: ["*"]
    resources: ["applications"]
    operations: ["DELETE"]
  - apiGroups: ["provisioning.cattle.io"]
    apiVersions: ["*"]
    resources: ["clusters"]
    operations: ["DELETE"]
  - apiGroups: ["k0rdent.mirantis.com"]
    apiVersions: ["*"]
    resources: ["clusterdeployments"]
    operations: ["DELETE"]
  - apiGroups: ["hypershift.openshift.io"]
    apiVersions: ["*"]
    resources: ["hostedclusters"]
    operations: ["DELETE"]
  - apiGroups: ["kubermatic.k8c.io"]
    apiVersions: ["*"]
    resources: ["projects"]
    operations: ["DELETE"]
  - apiGroups: [""]
    apiVersions: ["*"]
    resources: ["namespaces"]
    operations: ["DELETE"]
  - apiGroups: ["cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["clusters"]
    operations: ["UPDATE"]
  - apiGroups: ["kubermatic.k8c.io"]
    apiVersions: ["*"]
    resources: ["clusters"]
    operations: ["UPDATE"]
  - apiGroups: [""]
    apiVersions: ["*"]
    resources: ["namespaces"]
    operations: ["UPDATE"]
contextAwareResources:
  - { apiVersion: cluster.x-k8s.io/v1alpha3, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1alpha4, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster }
  - { apiVersion: kubermatic.k8c.io/v1, kind: Cluster }
  - { apiVersion: helm.toolkit.fluxcd.io/v2beta1, kind: HelmRelease }
  - { apiVersion: helm.toolkit.fluxcd.io/v2beta2, kind: HelmRelease }
  - { apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease }
  - { apiVersion: kustomize.toolkit.fluxcd.io/v1beta2, kind: Kustomization }
  - { apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization }
  - { apiVersion: argoproj.io/v1alpha1, kind: Application }
  - { apiVersion: provisioning.cattle.io/v1, kind: Cluster }
  - { apiVersion: k0rdent.mirantis.com/v1alpha1, kind: ClusterDeployment }
  - { apiVersion: k0rdent.mirantis.com/v1beta1, kind: ClusterDeployment }
  - { apiVersion: hypershift.openshift.io/v1alpha1, kind: HostedCluster }
  - { apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster }
  - { apiVersion: kubermatic.k8c.io/v1, kind: Project }
  - { apiVersion: v1, kind: Namespace }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole }
  - { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice }
hostCapabilities:
  - kubernetes/can_i
  - kubernetes/get_resource
  - kubernetes/list_resources_all
  - kubernetes/list_resources_by_namespace
annotations:
  io.artifacthub.displayName: bulkhead protected-cluster
  io.artifacthub.keywords: bulkhead, Cluster API, Kubermatic seed, Rancher
  io.artifacthub.resources: Application, Cluster, ClusterDeployment, HelmRelease, HostedCluster, Kustomization, Namespace, Project
  io.kubewarden.policy.title: protected-cluster
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses to delete a Cluster that is marked as protected, or anything that would take it along."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
