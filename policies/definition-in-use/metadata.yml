# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: false
rules:
  - apiGroups: ["apiextensions.k8s.io"]
    apiVersions: ["*"]
    resources: ["customresourcedefinitions"]
    operations: ["DELETE"]
  - apiGroups: [""]
    apiVersions: ["*"]
    resources: ["namespaces"]
    operations: ["DELETE"]
  - apiGroups: ["operator.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["coreproviders","addonproviders","bootstrapproviders","controlplaneproviders","ipamproviders","infrastructureproviders","runtimeextensionproviders"]
    operations: ["DELETE"]
contextAwareResources:
  - { apiVersion: cluster.x-k8s.io/v1alpha3, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1alpha4, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool }
  - { apiVersion: cluster.k8s.io/v1alpha1, kind: Machine }
  - { apiVersion: cluster.k8s.io/v1alpha1, kind: MachineSet }
  - { apiVersion: cluster.k8s.io/v1alpha1, kind: MachineDeployment }
  - { apiVersion: kubermatic.k8c.io/v1, kind: Cluster }
  - { apiVersion: kubermatic.k8c.io/v1, kind: Seed }
  - { apiVersion: syn.tools/v1alpha1, kind: Tenant }
  - { apiVersion: syn.tools/v1alpha1, kind: Cluster }
  - { apiVersion: syn.tools/v1alpha1, kind: GitRepo }
  - { apiVersion: operator.cluster.x-k8s.io/v1alpha1, kind: CoreProvider }
  - { apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: CoreProvider }
  - { apiVersion: operator.cluster.x-k8s.io/v1alpha1, kind: AddonProvider }
  - { apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: AddonProvider }
  - { apiVersion: operator.cluster.x-k8s.io/v1alpha1, kind: BootstrapProvider }
  - { apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: BootstrapProvider }
  - { apiVersion: operator.cluster.x-k8s.io/v1alpha1, kind: ControlPlaneProvider }
  - { apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: ControlPlaneProvider }
  - { apiVersion: operator.cluster.x-k8s.io/v1alpha1, kind: IPAMProvider }
  - { apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: IPAMProvider }
  - { apiVersion: operator.cluster.x-k8s.io/v1alpha1, kind: InfrastructureProvider }
  - { apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: InfrastructureProvider }
  - { apiVersion: operator.cluster.x-k8s.io/v1alpha1, kind: RuntimeExtensionProvider }
  - { apiVersion: operator.cluster.x-k8s.io/v1alpha2, kind: RuntimeExtensionProvider }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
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
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole }
  - { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice }
hostCapabilities:
  - kubernetes/can_i
  - kubernetes/get_resource
  - kubernetes/list_resources_all
  - kubernetes/list_resources_by_namespace
annotations:
  io.artifacthub.displayName: bulkhead definition-in-use
  io.artifacthub.keywords: bulkhead, Cluster API, Kubermatic seed, Kubermatic user cluster, Lieutenant, Rancher
  io.artifacthub.resources: AddonProvider, BootstrapProvider, ControlPlaneProvider, CoreProvider, CustomResourceDefinition, IPAMProvider, InfrastructureProvider, Namespace, RuntimeExtensionProvider
  io.kubewarden.policy.title: definition-in-use
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses to delete a CustomResourceDefinition under live clusters, and warns when their provider is removed."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
