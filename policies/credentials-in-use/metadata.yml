# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: false
rules:
  - apiGroups: [""]
    apiVersions: ["*"]
    resources: ["secrets"]
    operations: ["DELETE"]
  - apiGroups: [""]
    apiVersions: ["*"]
    resources: ["configmaps"]
    operations: ["DELETE"]
  - apiGroups: ["infrastructure.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["awsclustercontrolleridentities","awsclusterroleidentities","awsclusterstaticidentities","azureclusteridentities","ociclusteridentities","openstackclusteridentities","vsphereclusteridentities"]
    operations: ["DELETE"]
contextAwareResources:
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AWSCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSCluster }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: AWSManagedControlPlane }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: ROSAControlPlane }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: ROSAControlPlane }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: ROSANetwork }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: ROSARoleConfig }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AWSClusterControllerIdentity }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSClusterControllerIdentity }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AWSClusterRoleIdentity }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSClusterRoleIdentity }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AWSClusterStaticIdentity }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSClusterStaticIdentity }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AzureCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureManagedControlPlane }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AzureManagedControlPlane }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureClusterIdentity }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AzureClusterIdentity }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: GCPCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: GCPCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: GCPManagedCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: GCPManagedCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: HetznerCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: HetznerCluster }
  - { apiVersion: cluster.k8s.io/v1alpha1, kind: Machine }
  - { apiVersion: kubermatic.k8c.io/v1, kind: Cluster }
  - { apiVersion: kubermatic.k8c.io/v1, kind: Seed }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachine }
  - { apiVersion: syn.tools/v1alpha1, kind: GitRepo }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2, kind: LinodeCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2, kind: LinodeMachine }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2, kind: LinodeFirewall }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2, kind: LinodeObjectStorageBucket }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2, kind: LinodeObjectStorageKey }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2, kind: LinodePlacementGroup }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2, kind: LinodeVPC }
  - { apiVersion: metal3.io/v1alpha1, kind: BareMetalHost }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: NutanixCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: NutanixCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OCICluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: OCICluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OCIManagedCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: OCIManagedCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OCIClusterIdentity }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: OCIClusterIdentity }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: OpenStackCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachine }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: OpenStackMachine }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: OpenStackServer }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: OpenStackFloatingIPPool }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: OpenStackClusterIdentity }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: ProxmoxCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2, kind: ProxmoxCluster }
  - { apiVersion: provisioning.cattle.io/v1, kind: Cluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: VSphereCluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereClusterIdentity }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: VSphereClusterIdentity }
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
  io.artifacthub.displayName: bulkhead credentials-in-use
  io.artifacthub.keywords: bulkhead, Cluster API, Kubermatic seed, Kubermatic user cluster, Lieutenant, Rancher
  io.artifacthub.resources: AWSClusterControllerIdentity, AWSClusterRoleIdentity, AWSClusterStaticIdentity, AzureClusterIdentity, ConfigMap, OCIClusterIdentity, OpenStackClusterIdentity, Secret, VSphereClusterIdentity
  io.kubewarden.policy.title: credentials-in-use
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses to delete a Secret, trust bundle or identity that a cluster, machine or repository still needs."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
