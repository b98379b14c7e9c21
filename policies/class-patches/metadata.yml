# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: false
rules:
  - apiGroups: ["cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["clusterclasses","clusters"]
    operations: ["CREATE","UPDATE"]
contextAwareResources:
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: ClusterClass }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass }
  - { apiVersion: cluster.x-k8s.io/v1alpha3, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1alpha4, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AWSClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AWSMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AWSManagedClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedClusterTemplate }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: AWSManagedControlPlaneTemplate }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlaneTemplate }
  - { apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: EKSConfigTemplate }
  - { apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: EKSConfigTemplate }
  - { apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: NodeadmConfigTemplate }
  - { apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: NodeadmConfigTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AzureClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AzureMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureManagedClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AzureManagedClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureManagedControlPlaneTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AzureManagedControlPlaneTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AzureManagedMachinePoolTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AzureManagedMachinePoolTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: DevClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: DevMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: DevMachinePoolTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevMachinePoolTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: DockerClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DockerClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: DockerMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DockerMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: DockerMachinePoolTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DockerMachinePoolTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: GCPClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: GCPClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: GCPMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: GCPMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: GCPManagedClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: GCPManagedClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: GCPManagedControlPlaneTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: GCPManagedControlPlaneTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: GCPManagedMachinePoolTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: GCPManagedMachinePoolTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: HetznerClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: HetznerClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: HCloudMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: HCloudMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: HetznerBareMetalMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: HetznerBareMetalMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: IBMPowerVSClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: IBMPowerVSClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta3, kind: IBMPowerVSClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: IBMPowerVSMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: IBMPowerVSMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta3, kind: IBMPowerVSMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: IBMVPCClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: IBMVPCClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta3, kind: IBMVPCClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: IBMVPCMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: IBMVPCMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta3, kind: IBMVPCMachineTemplate }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: K0sControlPlaneTemplate }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: K0sControlPlaneTemplate }
  - { apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: K0sWorkerConfigTemplate }
  - { apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: K0sWorkerConfigTemplate }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KThreesControlPlaneTemplate }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KThreesControlPlaneTemplate }
  - { apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KThreesConfigTemplate }
  - { apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KThreesConfigTemplate }
  - { apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfigTemplate }
  - { apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlaneTemplate }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: KubevirtMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2, kind: LinodeClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2, kind: LinodeMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: Metal3ClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3ClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: Metal3MachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: Metal3MachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: NutanixClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: NutanixClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: NutanixMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OCIClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: OCIClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OCIMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: OCIMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: OpenStackClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: OpenStackMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: ProxmoxClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2, kind: ProxmoxClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: ProxmoxMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2, kind: ProxmoxMachineTemplate }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: RKE2ControlPlaneTemplate }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: RKE2ControlPlaneTemplate }
  - { apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: RKE2ConfigTemplate }
  - { apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: RKE2ConfigTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: VSphereClusterTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachineTemplate }
  - { apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: VSphereMachineTemplate }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole }
  - { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice }
hostCapabilities:
  - kubernetes/can_i
  - kubernetes/get_resource
  - kubernetes/list_resources_all
  - kubernetes/list_resources_by_namespace
annotations:
  io.artifacthub.displayName: bulkhead class-patches
  io.artifacthub.keywords: bulkhead, Cluster API
  io.artifacthub.resources: Cluster, ClusterClass
  io.kubewarden.policy.title: class-patches
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses a ClusterClass whose patches cannot work, and a Cluster for which they fail."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
