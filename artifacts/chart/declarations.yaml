# Written by `make generate` from the policies' declarations. The templates know no policy but by this.
# An empty `place` is wherever the policy runs.
address-conflict:
  summary: "Refuses a control plane endpoint that is taken, and warns of address ranges that overlap."
  places: ["clusterApi"]
  mutating: false
  auditable: false
  watches:
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: "NutanixCluster", resource: "nutanixclusters", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: "VSphereCluster", resource: "vsphereclusters", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "ipam.cluster.x-k8s.io", kind: "InClusterIPPool", resource: "inclusterippools", versions: ["v1alpha1","v1alpha2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "ipam.cluster.x-k8s.io", kind: "GlobalInClusterIPPool", resource: "globalinclusterippools", versions: ["v1alpha1","v1alpha2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "Cluster", resource: "clusters", versions: ["v1alpha3","v1alpha4","v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
  reads:
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: NutanixCluster, resource: nutanixclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: VSphereCluster, resource: vsphereclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "ipam.cluster.x-k8s.io", kind: InClusterIPPool, resource: inclusterippools, apiVersions: ["ipam.cluster.x-k8s.io/v1alpha1","ipam.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "ipam.cluster.x-k8s.io", kind: GlobalInClusterIPPool, resource: globalinclusterippools, apiVersions: ["ipam.cluster.x-k8s.io/v1alpha1","ipam.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions:
    - name: not-a-cluster-without-ranges
      expression: "request.kind.kind != 'Cluster' || has(object.spec) && has(object.spec.clusterNetwork)"
  formats: {"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [serverAccount, serverRole, policyMode, allowSkip]
broken-machine-set:
  summary: "Refuses a machine-controller MachineSet that would stall every pool, or never settle."
  places: ["kubermaticUserCluster"]
  mutating: false
  auditable: true
  watches:
    - { place: "kubermaticUserCluster", group: "cluster.k8s.io", kind: "MachineSet", resource: "machinesets", versions: ["v1alpha1"], operations: ["CREATE","UPDATE"] }
  reads: []
  conditions: []
  formats: {"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"}}
  settings: [policyMode, allowSkip]
class-patches:
  summary: "Refuses a ClusterClass whose patches cannot work, and a Cluster for which they fail."
  places: ["clusterApi"]
  mutating: false
  auditable: false
  watches:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "ClusterClass", resource: "clusterclasses", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "Cluster", resource: "clusters", versions: ["v1alpha3","v1alpha4","v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
  reads:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: ClusterClass, resource: clusterclasses, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AWSClusterTemplate, resource: awsclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AWSMachineTemplate, resource: awsmachinetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AWSManagedClusterTemplate, resource: awsmanagedclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: AWSManagedControlPlaneTemplate, resource: awsmanagedcontrolplanetemplates, apiVersions: ["controlplane.cluster.x-k8s.io/v1beta1","controlplane.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "bootstrap.cluster.x-k8s.io", kind: EKSConfigTemplate, resource: eksconfigtemplates, apiVersions: ["bootstrap.cluster.x-k8s.io/v1beta1","bootstrap.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "bootstrap.cluster.x-k8s.io", kind: NodeadmConfigTemplate, resource: nodeadmconfigtemplates, apiVersions: ["bootstrap.cluster.x-k8s.io/v1beta1","bootstrap.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AzureClusterTemplate, resource: azureclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AzureMachineTemplate, resource: azuremachinetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AzureManagedClusterTemplate, resource: azuremanagedclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AzureManagedControlPlaneTemplate, resource: azuremanagedcontrolplanetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AzureManagedMachinePoolTemplate, resource: azuremanagedmachinepooltemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: DevClusterTemplate, resource: devclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: DevMachineTemplate, resource: devmachinetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: DevMachinePoolTemplate, resource: devmachinepooltemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: DockerClusterTemplate, resource: dockerclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: DockerMachineTemplate, resource: dockermachinetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: DockerMachinePoolTemplate, resource: dockermachinepooltemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: GCPClusterTemplate, resource: gcpclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: GCPMachineTemplate, resource: gcpmachinetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: GCPManagedClusterTemplate, resource: gcpmanagedclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: GCPManagedControlPlaneTemplate, resource: gcpmanagedcontrolplanetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: GCPManagedMachinePoolTemplate, resource: gcpmanagedmachinepooltemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: HetznerClusterTemplate, resource: hetznerclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: HCloudMachineTemplate, resource: hcloudmachinetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: HetznerBareMetalMachineTemplate, resource: hetznerbaremetalmachinetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: IBMPowerVSClusterTemplate, resource: ibmpowervsclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2","infrastructure.cluster.x-k8s.io/v1beta3"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: IBMPowerVSMachineTemplate, resource: ibmpowervsmachinetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2","infrastructure.cluster.x-k8s.io/v1beta3"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: IBMVPCClusterTemplate, resource: ibmvpcclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2","infrastructure.cluster.x-k8s.io/v1beta3"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: IBMVPCMachineTemplate, resource: ibmvpcmachinetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2","infrastructure.cluster.x-k8s.io/v1beta3"], verbs: ["get"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: K0sControlPlaneTemplate, resource: k0scontrolplanetemplates, apiVersions: ["controlplane.cluster.x-k8s.io/v1beta1","controlplane.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "bootstrap.cluster.x-k8s.io", kind: K0sWorkerConfigTemplate, resource: k0sworkerconfigtemplates, apiVersions: ["bootstrap.cluster.x-k8s.io/v1beta1","bootstrap.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: KThreesControlPlaneTemplate, resource: kthreescontrolplanetemplates, apiVersions: ["controlplane.cluster.x-k8s.io/v1beta1","controlplane.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "bootstrap.cluster.x-k8s.io", kind: KThreesConfigTemplate, resource: kthreesconfigtemplates, apiVersions: ["bootstrap.cluster.x-k8s.io/v1beta1","bootstrap.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "bootstrap.cluster.x-k8s.io", kind: KubeadmConfigTemplate, resource: kubeadmconfigtemplates, apiVersions: ["bootstrap.cluster.x-k8s.io/v1beta1","bootstrap.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: KubeadmControlPlaneTemplate, resource: kubeadmcontrolplanetemplates, apiVersions: ["controlplane.cluster.x-k8s.io/v1beta1","controlplane.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: KubevirtClusterTemplate, resource: kubevirtclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha1"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: KubevirtMachineTemplate, resource: kubevirtmachinetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha1"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: LinodeClusterTemplate, resource: linodeclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: LinodeMachineTemplate, resource: linodemachinetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: Metal3ClusterTemplate, resource: metal3clustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: Metal3MachineTemplate, resource: metal3machinetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: NutanixClusterTemplate, resource: nutanixclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: NutanixMachineTemplate, resource: nutanixmachinetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: OCIClusterTemplate, resource: ociclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: OCIMachineTemplate, resource: ocimachinetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: OpenStackClusterTemplate, resource: openstackclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: OpenStackMachineTemplate, resource: openstackmachinetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: ProxmoxClusterTemplate, resource: proxmoxclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha1","infrastructure.cluster.x-k8s.io/v1alpha2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: ProxmoxMachineTemplate, resource: proxmoxmachinetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha1","infrastructure.cluster.x-k8s.io/v1alpha2"], verbs: ["get"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: RKE2ControlPlaneTemplate, resource: rke2controlplanetemplates, apiVersions: ["controlplane.cluster.x-k8s.io/v1beta1","controlplane.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "bootstrap.cluster.x-k8s.io", kind: RKE2ConfigTemplate, resource: rke2configtemplates, apiVersions: ["bootstrap.cluster.x-k8s.io/v1beta1","bootstrap.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: VSphereClusterTemplate, resource: vsphereclustertemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: VSphereMachineTemplate, resource: vspheremachinetemplates, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions: []
  formats: {"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [maxRolledClusters, serverAccount, serverRole, policyMode, allowSkip]
cluster-secrets:
  summary: "Refuses to delete a running cluster's certificate authorities or service account keys."
  places: ["clusterApi"]
  mutating: false
  auditable: false
  watches:
    - { place: "clusterApi", group: "", kind: "Secret", resource: "secrets", versions: ["v1"], operations: ["DELETE"] }
  reads:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: KubeadmControlPlane, resource: kubeadmcontrolplanes, apiVersions: ["controlplane.cluster.x-k8s.io/v1beta1","controlplane.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "bootstrap.cluster.x-k8s.io", kind: KubeadmConfigTemplate, resource: kubeadmconfigtemplates, apiVersions: ["bootstrap.cluster.x-k8s.io/v1beta1","bootstrap.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: MachineDeployment, resource: machinedeployments, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions:
    - name: not-an-ordinary-secret
      expression: "request.kind.kind != 'Secret' || ['-ca', '-cca', '-etcd', '-peer-etcd', '-proxy', '-sa'].exists(suffix, oldObject.metadata.name.endsWith(suffix)) || has(oldObject.metadata.labels) && oldObject.metadata.labels.exists(key, key.contains('cluster.x-k8s.io/')) && !(has(oldObject.type) && oldObject.type == 'cluster.x-k8s.io/secret')"
  requesters: {"expression":"request.operation != 'DELETE' || !has(request.userInfo.extra) || !('authentication.kubernetes.io/pod-name' in request.userInfo.extra) || size(request.userInfo.extra['authentication.kubernetes.io/pod-name']) == 0 || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[1]s)$') || !(request.userInfo.extra['authentication.kubernetes.io/pod-name'][0].matches('[-]{1,1}[456789bcdf]{6,10}[-]{1,1}[abcdefghijklmnopqrstuvwxyz0123456789]{5,5}$|[-]{1,1}[0123456789]{1,2}$|^[abcdefghijklmnopqrstuvwxyz0123456789.-]{58,58}[bcdfghjklmnpqrstvwxz2456789]{5,5}$') || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[2]s)$'))","format":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guarded":["*:kustomize-controller","*:helm-controller","*:*argocd*-application-controller","*:*argocd-server","*:fleet-agent","*:addon-controller","*:sveltos-applier-manager","*:*azimuth-capi-operator*","*:tf-runner*","*:*provider-kubernetes*","*:*provider-helm*","*:root-reconciler*","*:ns-reconciler-*","*:kubermatic-api","*:*atlantis*","*:*pulumi*","*:*headlamp*","*backstage*:*","*jenkins*:*","*actions-runner*:*","*:bulkhead-doctor"]}
  failsClosed: {"expression":"request.operation == 'DELETE' && !has(oldObject.metadata.deletionTimestamp) && !(has(oldObject.metadata.annotations) && ['bulkhead/skip', 'clusterctl.cluster.x-k8s.io/delete-for-move'].exists(key, key in oldObject.metadata.annotations)) && !(request.userInfo.username in ['system:serviceaccount:kube-system:generic-garbage-collector', 'system:serviceaccount:kube-system:namespace-controller', 'system:kube-controller-manager']) && (request.operation != 'DELETE' || !has(request.userInfo.extra) || !('authentication.kubernetes.io/pod-name' in request.userInfo.extra) || size(request.userInfo.extra['authentication.kubernetes.io/pod-name']) == 0 || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[1]s)$') || !(request.userInfo.extra['authentication.kubernetes.io/pod-name'][0].matches('[-]{1,1}[456789bcdf]{6,10}[-]{1,1}[abcdefghijklmnopqrstuvwxyz0123456789]{5,5}$|[-]{1,1}[0123456789]{1,2}$|^[abcdefghijklmnopqrstuvwxyz0123456789.-]{58,58}[bcdfghjklmnpqrstvwxz2456789]{5,5}$') || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[2]s)$'))) && (has(oldObject.metadata.labels) && 'cluster.x-k8s.io/cluster-name' in oldObject.metadata.labels && ['-ca', '-cca', '-etcd', '-peer-etcd', '-proxy', '-sa'].exists(suffix, oldObject.metadata.name == oldObject.metadata.labels['cluster.x-k8s.io/cluster-name'] + suffix))","format":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guarded":["*:kustomize-controller","*:helm-controller","*:*argocd*-application-controller","*:*argocd-server","*:fleet-agent","*:addon-controller","*:sveltos-applier-manager","*:*azimuth-capi-operator*","*:tf-runner*","*:*provider-kubernetes*","*:*provider-helm*","*:root-reconciler*","*:ns-reconciler-*","*:kubermatic-api","*:*atlantis*","*:*pulumi*","*:*headlamp*","*backstage*:*","*jenkins*:*","*actions-runner*:*","*:bulkhead-doctor"],"rules":["cluster-keys-needed"]}
  formats: {"controllerAccounts":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guardedAccounts":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [guardedAccounts, controllerAccounts, listAcrossNamespaces, serverAccount, serverRole, policyMode, allowSkip]
credentials-in-use:
  summary: "Refuses to delete a Secret, trust bundle or identity that a cluster, machine or repository still needs."
  places: ["clusterApi","kubermaticSeed","kubermaticUserCluster","lieutenant","rancher"]
  mutating: false
  auditable: false
  watches:
    - { place: "", group: "", kind: "Secret", resource: "secrets", versions: ["v1"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "", kind: "ConfigMap", resource: "configmaps", versions: ["v1"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: "AWSClusterControllerIdentity", resource: "awsclustercontrolleridentities", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: "AWSClusterRoleIdentity", resource: "awsclusterroleidentities", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: "AWSClusterStaticIdentity", resource: "awsclusterstaticidentities", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: "AzureClusterIdentity", resource: "azureclusteridentities", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: "OCIClusterIdentity", resource: "ociclusteridentities", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: "OpenStackClusterIdentity", resource: "openstackclusteridentities", versions: ["v1alpha1"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: "VSphereClusterIdentity", resource: "vsphereclusteridentities", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
  reads:
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AWSCluster, resource: awsclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: AWSManagedControlPlane, resource: awsmanagedcontrolplanes, apiVersions: ["controlplane.cluster.x-k8s.io/v1beta1","controlplane.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: ROSAControlPlane, resource: rosacontrolplanes, apiVersions: ["controlplane.cluster.x-k8s.io/v1beta1","controlplane.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: ROSANetwork, resource: rosanetworks, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: ROSARoleConfig, resource: rosaroleconfigs, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AWSClusterControllerIdentity, resource: awsclustercontrolleridentities, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AWSClusterRoleIdentity, resource: awsclusterroleidentities, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AWSClusterStaticIdentity, resource: awsclusterstaticidentities, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AzureCluster, resource: azureclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AzureManagedControlPlane, resource: azuremanagedcontrolplanes, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AzureClusterIdentity, resource: azureclusteridentities, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: GCPCluster, resource: gcpclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: GCPManagedCluster, resource: gcpmanagedclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: HetznerCluster, resource: hetznerclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "kubermaticUserCluster", group: "cluster.k8s.io", kind: Machine, resource: machines, apiVersions: ["cluster.k8s.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: Cluster, resource: clusters, apiVersions: ["kubermatic.k8c.io/v1"], verbs: ["get","list","watch"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: Seed, resource: seeds, apiVersions: ["kubermatic.k8c.io/v1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: KubevirtCluster, resource: kubevirtclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: KubevirtMachine, resource: kubevirtmachines, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "lieutenant", group: "syn.tools", kind: GitRepo, resource: gitrepos, apiVersions: ["syn.tools/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: LinodeCluster, resource: linodeclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: LinodeMachine, resource: linodemachines, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: LinodeFirewall, resource: linodefirewalls, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: LinodeObjectStorageBucket, resource: linodeobjectstoragebuckets, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: LinodeObjectStorageKey, resource: linodeobjectstoragekeys, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: LinodePlacementGroup, resource: linodeplacementgroups, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: LinodeVPC, resource: linodevpcs, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "metal3.io", kind: BareMetalHost, resource: baremetalhosts, apiVersions: ["metal3.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: NutanixCluster, resource: nutanixclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: OCICluster, resource: ociclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: OCIManagedCluster, resource: ocimanagedclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: OCIClusterIdentity, resource: ociclusteridentities, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: OpenStackCluster, resource: openstackclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: OpenStackMachine, resource: openstackmachines, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: OpenStackServer, resource: openstackservers, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: OpenStackFloatingIPPool, resource: openstackfloatingippools, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: OpenStackClusterIdentity, resource: openstackclusteridentities, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: ProxmoxCluster, resource: proxmoxclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha1","infrastructure.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "rancher", group: "provisioning.cattle.io", kind: Cluster, resource: clusters, apiVersions: ["provisioning.cattle.io/v1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: VSphereCluster, resource: vsphereclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: VSphereClusterIdentity, resource: vsphereclusteridentities, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions:
    - name: not-a-bystander
      expression: "request.kind.kind != 'Secret' || !has(oldObject.type) || !(oldObject.type in ['helm.sh/release.v1', 'kubernetes.io/service-account-token', 'bootstrap.kubernetes.io/token'])"
  requesters: {"expression":"request.operation != 'DELETE' || !has(request.userInfo.extra) || !('authentication.kubernetes.io/pod-name' in request.userInfo.extra) || size(request.userInfo.extra['authentication.kubernetes.io/pod-name']) == 0 || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[1]s)$') || !(request.userInfo.extra['authentication.kubernetes.io/pod-name'][0].matches('[-]{1,1}[456789bcdf]{6,10}[-]{1,1}[abcdefghijklmnopqrstuvwxyz0123456789]{5,5}$|[-]{1,1}[0123456789]{1,2}$|^[abcdefghijklmnopqrstuvwxyz0123456789.-]{58,58}[bcdfghjklmnpqrstvwxz2456789]{5,5}$') || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[2]s)$'))","format":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guarded":["*:kustomize-controller","*:helm-controller","*:*argocd*-application-controller","*:*argocd-server","*:fleet-agent","*:addon-controller","*:sveltos-applier-manager","*:*azimuth-capi-operator*","*:tf-runner*","*:*provider-kubernetes*","*:*provider-helm*","*:root-reconciler*","*:ns-reconciler-*","*:kubermatic-api","*:*atlantis*","*:*pulumi*","*:*headlamp*","*backstage*:*","*jenkins*:*","*actions-runner*:*","*:bulkhead-doctor","*:capx-controller-manager"]}
  formats: {"awsControllerNamespace":{"description":"a namespace name","pattern":"^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$"},"controllerAccounts":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guardedAccounts":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"},"vsphereControllerNamespace":{"description":"a namespace name","pattern":"^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$"}}
  settings: [awsControllerNamespace, vsphereControllerNamespace, guardedAccounts, controllerAccounts, listAcrossNamespaces, serverAccount, serverRole, policyMode, allowSkip]
crs-binding-owner:
  summary: "Links a restored ClusterResourceSetBinding to its Cluster again, and refuses one that has none."
  places: ["clusterApi"]
  mutating: true
  auditable: false
  watches:
    - { place: "clusterApi", group: "addons.cluster.x-k8s.io", kind: "ClusterResourceSetBinding", resource: "clusterresourcesetbindings", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
  reads:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
  conditions: []
  formats: {"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [serverAccount, serverRole, policyMode, allowSkip]
definition-in-use:
  summary: "Refuses to delete a CustomResourceDefinition under live clusters, and warns when their provider is removed."
  places: ["clusterApi","kubermaticSeed","kubermaticUserCluster","lieutenant","rancher"]
  mutating: false
  auditable: false
  watches:
    - { place: "", group: "apiextensions.k8s.io", kind: "CustomResourceDefinition", resource: "customresourcedefinitions", versions: ["v1"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "", kind: "Namespace", resource: "namespaces", versions: ["v1"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "operator.cluster.x-k8s.io", kind: "CoreProvider", resource: "coreproviders", versions: ["v1alpha1","v1alpha2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "operator.cluster.x-k8s.io", kind: "AddonProvider", resource: "addonproviders", versions: ["v1alpha1","v1alpha2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "operator.cluster.x-k8s.io", kind: "BootstrapProvider", resource: "bootstrapproviders", versions: ["v1alpha1","v1alpha2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "operator.cluster.x-k8s.io", kind: "ControlPlaneProvider", resource: "controlplaneproviders", versions: ["v1alpha1","v1alpha2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "operator.cluster.x-k8s.io", kind: "IPAMProvider", resource: "ipamproviders", versions: ["v1alpha1","v1alpha2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "operator.cluster.x-k8s.io", kind: "InfrastructureProvider", resource: "infrastructureproviders", versions: ["v1alpha1","v1alpha2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "operator.cluster.x-k8s.io", kind: "RuntimeExtensionProvider", resource: "runtimeextensionproviders", versions: ["v1alpha1","v1alpha2"], operations: ["DELETE"] }
  reads:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Machine, resource: machines, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: MachineSet, resource: machinesets, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: MachineDeployment, resource: machinedeployments, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: MachinePool, resource: machinepools, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "kubermaticUserCluster", group: "cluster.k8s.io", kind: Machine, resource: machines, apiVersions: ["cluster.k8s.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "kubermaticUserCluster", group: "cluster.k8s.io", kind: MachineSet, resource: machinesets, apiVersions: ["cluster.k8s.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "kubermaticUserCluster", group: "cluster.k8s.io", kind: MachineDeployment, resource: machinedeployments, apiVersions: ["cluster.k8s.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: Cluster, resource: clusters, apiVersions: ["kubermatic.k8c.io/v1"], verbs: ["get","list","watch"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: Seed, resource: seeds, apiVersions: ["kubermatic.k8c.io/v1"], verbs: ["get","list","watch"] }
    - { place: "lieutenant", group: "syn.tools", kind: Tenant, resource: tenants, apiVersions: ["syn.tools/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "lieutenant", group: "syn.tools", kind: Cluster, resource: clusters, apiVersions: ["syn.tools/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "lieutenant", group: "syn.tools", kind: GitRepo, resource: gitrepos, apiVersions: ["syn.tools/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "operator.cluster.x-k8s.io", kind: CoreProvider, resource: coreproviders, apiVersions: ["operator.cluster.x-k8s.io/v1alpha1","operator.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "operator.cluster.x-k8s.io", kind: AddonProvider, resource: addonproviders, apiVersions: ["operator.cluster.x-k8s.io/v1alpha1","operator.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "operator.cluster.x-k8s.io", kind: BootstrapProvider, resource: bootstrapproviders, apiVersions: ["operator.cluster.x-k8s.io/v1alpha1","operator.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "operator.cluster.x-k8s.io", kind: ControlPlaneProvider, resource: controlplaneproviders, apiVersions: ["operator.cluster.x-k8s.io/v1alpha1","operator.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "operator.cluster.x-k8s.io", kind: IPAMProvider, resource: ipamproviders, apiVersions: ["operator.cluster.x-k8s.io/v1alpha1","operator.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "operator.cluster.x-k8s.io", kind: InfrastructureProvider, resource: infrastructureproviders, apiVersions: ["operator.cluster.x-k8s.io/v1alpha1","operator.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "operator.cluster.x-k8s.io", kind: RuntimeExtensionProvider, resource: runtimeextensionproviders, apiVersions: ["operator.cluster.x-k8s.io/v1alpha1","operator.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "helm.toolkit.fluxcd.io", kind: HelmRelease, resource: helmreleases, apiVersions: ["helm.toolkit.fluxcd.io/v2beta1","helm.toolkit.fluxcd.io/v2beta2","helm.toolkit.fluxcd.io/v2"], verbs: ["get","list","watch"] }
    - { place: "", group: "kustomize.toolkit.fluxcd.io", kind: Kustomization, resource: kustomizations, apiVersions: ["kustomize.toolkit.fluxcd.io/v1beta2","kustomize.toolkit.fluxcd.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "argoproj.io", kind: Application, resource: applications, apiVersions: ["argoproj.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "rancher", group: "provisioning.cattle.io", kind: Cluster, resource: clusters, apiVersions: ["provisioning.cattle.io/v1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "k0rdent.mirantis.com", kind: ClusterDeployment, resource: clusterdeployments, apiVersions: ["k0rdent.mirantis.com/v1alpha1","k0rdent.mirantis.com/v1beta1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "hypershift.openshift.io", kind: HostedCluster, resource: hostedclusters, apiVersions: ["hypershift.openshift.io/v1alpha1","hypershift.openshift.io/v1beta1"], verbs: ["get","list","watch"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: Project, resource: projects, apiVersions: ["kubermatic.k8c.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "", kind: Namespace, resource: namespaces, apiVersions: ["v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions:
    - name: not-an-ordinary-namespace
      expression: "request.kind.kind != 'Namespace' || has(oldObject.metadata.labels) && 'cluster.x-k8s.io/provider' in oldObject.metadata.labels"
  failsClosed: {"expression":"request.operation == 'DELETE' && !has(oldObject.metadata.deletionTimestamp) && !(has(oldObject.metadata.annotations) && ['bulkhead/skip', 'clusterctl.cluster.x-k8s.io/delete-for-move'].exists(key, key in oldObject.metadata.annotations)) && !(request.userInfo.username in ['system:serviceaccount:kube-system:generic-garbage-collector', 'system:serviceaccount:kube-system:namespace-controller', 'system:kube-controller-manager']) && (request.operation != 'DELETE' || !has(request.userInfo.extra) || !('authentication.kubernetes.io/pod-name' in request.userInfo.extra) || size(request.userInfo.extra['authentication.kubernetes.io/pod-name']) == 0 || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[1]s)$') || !(request.userInfo.extra['authentication.kubernetes.io/pod-name'][0].matches('[-]{1,1}[456789bcdf]{6,10}[-]{1,1}[abcdefghijklmnopqrstuvwxyz0123456789]{5,5}$|[-]{1,1}[0123456789]{1,2}$|^[abcdefghijklmnopqrstuvwxyz0123456789.-]{58,58}[bcdfghjklmnpqrstvwxz2456789]{5,5}$') || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[2]s)$'))) && (request.kind.kind == 'CustomResourceDefinition' && ['.cluster.x-k8s.io', '.cluster.k8s.io', '.kubermatic.k8c.io', '.syn.tools'].exists(group, oldObject.metadata.name.endsWith(group)))","format":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guarded":["*:kustomize-controller","*:helm-controller","*:*argocd*-application-controller","*:*argocd-server","*:fleet-agent","*:addon-controller","*:sveltos-applier-manager","*:*azimuth-capi-operator*","*:tf-runner*","*:*provider-kubernetes*","*:*provider-helm*","*:root-reconciler*","*:ns-reconciler-*","*:kubermatic-api","*:*atlantis*","*:*pulumi*","*:*headlamp*","*backstage*:*","*jenkins*:*","*actions-runner*:*","*:bulkhead-doctor"],"rules":["definition-holds-objects","kind-still-named","definition-holds-provider"]}
  formats: {"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [listAcrossNamespaces, serverAccount, serverRole, policyMode, allowSkip]
deletion-budget:
  summary: "Refuses to delete more than a few long-lived Clusters at a time."
  places: ["clusterApi","kubermaticSeed","rancher"]
  mutating: false
  auditable: false
  watches:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "Cluster", resource: "clusters", versions: ["v1alpha3","v1alpha4","v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: "Cluster", resource: "clusters", versions: ["v1"], operations: ["DELETE"] }
    - { place: "", group: "helm.toolkit.fluxcd.io", kind: "HelmRelease", resource: "helmreleases", versions: ["v2beta1","v2beta2","v2"], operations: ["DELETE"] }
    - { place: "", group: "kustomize.toolkit.fluxcd.io", kind: "Kustomization", resource: "kustomizations", versions: ["v1beta2","v1"], operations: ["DELETE"] }
    - { place: "", group: "argoproj.io", kind: "Application", resource: "applications", versions: ["v1alpha1"], operations: ["DELETE"] }
    - { place: "rancher", group: "provisioning.cattle.io", kind: "Cluster", resource: "clusters", versions: ["v1"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "k0rdent.mirantis.com", kind: "ClusterDeployment", resource: "clusterdeployments", versions: ["v1alpha1","v1beta1"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "hypershift.openshift.io", kind: "HostedCluster", resource: "hostedclusters", versions: ["v1alpha1","v1beta1"], operations: ["DELETE"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: "Project", resource: "projects", versions: ["v1"], operations: ["DELETE"] }
    - { place: "", group: "", kind: "Namespace", resource: "namespaces", versions: ["v1"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "MachineDeployment", resource: "machinedeployments", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "MachinePool", resource: "machinepools", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
  reads:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: Cluster, resource: clusters, apiVersions: ["kubermatic.k8c.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "helm.toolkit.fluxcd.io", kind: HelmRelease, resource: helmreleases, apiVersions: ["helm.toolkit.fluxcd.io/v2beta1","helm.toolkit.fluxcd.io/v2beta2","helm.toolkit.fluxcd.io/v2"], verbs: ["get","list","watch"] }
    - { place: "", group: "kustomize.toolkit.fluxcd.io", kind: Kustomization, resource: kustomizations, apiVersions: ["kustomize.toolkit.fluxcd.io/v1beta2","kustomize.toolkit.fluxcd.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "argoproj.io", kind: Application, resource: applications, apiVersions: ["argoproj.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "rancher", group: "provisioning.cattle.io", kind: Cluster, resource: clusters, apiVersions: ["provisioning.cattle.io/v1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "k0rdent.mirantis.com", kind: ClusterDeployment, resource: clusterdeployments, apiVersions: ["k0rdent.mirantis.com/v1alpha1","k0rdent.mirantis.com/v1beta1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "hypershift.openshift.io", kind: HostedCluster, resource: hostedclusters, apiVersions: ["hypershift.openshift.io/v1alpha1","hypershift.openshift.io/v1beta1"], verbs: ["get","list","watch"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: Project, resource: projects, apiVersions: ["kubermatic.k8c.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "", kind: Namespace, resource: namespaces, apiVersions: ["v1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: MachineDeployment, resource: machinedeployments, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: MachinePool, resource: machinepools, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "", group: "argoproj.io", kind: ApplicationSet, resource: applicationsets, apiVersions: ["argoproj.io/v1alpha1"], verbs: ["get"] }
    - { place: "", group: "", kind: Event, resource: events, apiVersions: ["v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "coordination.k8s.io", kind: Lease, resource: leases, apiVersions: ["coordination.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions: []
  requesters: {"expression":"request.operation != 'DELETE' || !has(request.userInfo.extra) || !('authentication.kubernetes.io/pod-name' in request.userInfo.extra) || size(request.userInfo.extra['authentication.kubernetes.io/pod-name']) == 0 || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[1]s)$') || !(request.userInfo.extra['authentication.kubernetes.io/pod-name'][0].matches('[-]{1,1}[456789bcdf]{6,10}[-]{1,1}[abcdefghijklmnopqrstuvwxyz0123456789]{5,5}$|[-]{1,1}[0123456789]{1,2}$|^[abcdefghijklmnopqrstuvwxyz0123456789.-]{58,58}[bcdfghjklmnpqrstvwxz2456789]{5,5}$') || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[2]s)$'))","format":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guarded":["*:kustomize-controller","*:helm-controller","*:*argocd*-application-controller","*:*argocd-server","*:fleet-agent","*:addon-controller","*:sveltos-applier-manager","*:*azimuth-capi-operator*","*:tf-runner*","*:*provider-kubernetes*","*:*provider-helm*","*:root-reconciler*","*:ns-reconciler-*","*:kubermatic-api","*:*atlantis*","*:*pulumi*","*:*headlamp*","*backstage*:*","*jenkins*:*","*actions-runner*:*","*:bulkhead-doctor","*:*argocd*-applicationset-controller"]}
  formats: {"controllerAccounts":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guardedAccounts":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [maxClusters, maxPercent, minAgeDays, windowMinutes, guardedAccounts, controllerAccounts, listAcrossNamespaces, serverAccount, serverRole, policyMode, allowSkip]
duplicate-cluster-name:
  summary: "Refuses a second AWS cluster of the same name in the same account and region."
  places: ["clusterApi"]
  mutating: false
  auditable: false
  watches:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "Cluster", resource: "clusters", versions: ["v1alpha3","v1alpha4","v1beta1","v1beta2"], operations: ["CREATE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: "AWSCluster", resource: "awsclusters", versions: ["v1beta1","v1beta2"], operations: ["CREATE"] }
  reads:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AWSCluster, resource: awsclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions: []
  formats: {"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [listAcrossNamespaces, serverAccount, serverRole, policyMode, allowSkip]
hetzner-network:
  summary: "Refuses Hetzner pools in Kubermatic whose network is blank, missing or taken away."
  places: ["kubermaticSeed","kubermaticUserCluster"]
  mutating: false
  auditable: true
  watches:
    - { place: "kubermaticUserCluster", group: "cluster.k8s.io", kind: "Machine", resource: "machines", versions: ["v1alpha1"], operations: ["CREATE","UPDATE"] }
    - { place: "kubermaticUserCluster", group: "cluster.k8s.io", kind: "MachineSet", resource: "machinesets", versions: ["v1alpha1"], operations: ["CREATE","UPDATE"] }
    - { place: "kubermaticUserCluster", group: "cluster.k8s.io", kind: "MachineDeployment", resource: "machinedeployments", versions: ["v1alpha1"], operations: ["CREATE","UPDATE"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: "Cluster", resource: "clusters", versions: ["v1"], operations: ["CREATE","UPDATE"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: "Seed", resource: "seeds", versions: ["v1"], operations: ["CREATE","UPDATE"] }
  reads:
    - { place: "kubermaticUserCluster", group: "", kind: Secret, resource: secrets, apiVersions: ["v1"], verbs: ["get"] }
    - { place: "kubermaticUserCluster", group: "", kind: ConfigMap, resource: configmaps, apiVersions: ["v1"], verbs: ["get"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: Seed, resource: seeds, apiVersions: ["kubermatic.k8c.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions: []
  formats: {"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [requireNetwork, serverAccount, serverRole, policyMode, allowSkip]
last-control-plane:
  summary: "Refuses to remove a running cluster's last control-plane Machine or etcd pool, or the Cluster that hosts itself."
  places: ["clusterApi","rancher"]
  mutating: false
  auditable: false
  watches:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "Machine", resource: "machines", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "Cluster", resource: "clusters", versions: ["v1alpha3","v1alpha4","v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "Cluster", resource: "clusters", versions: ["v1alpha3","v1alpha4","v1beta1","v1beta2"], operations: ["UPDATE"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: "KubeadmControlPlane", resource: "kubeadmcontrolplanes", versions: ["v1beta1","v1beta2"], operations: ["UPDATE"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: "RKE2ControlPlane", resource: "rke2controlplanes", versions: ["v1alpha1","v1beta1","v1beta2"], operations: ["UPDATE"] }
    - { place: "rancher", group: "provisioning.cattle.io", kind: "Cluster", resource: "clusters", versions: ["v1"], operations: ["UPDATE"] }
  reads:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: KubeadmControlPlane, resource: kubeadmcontrolplanes, apiVersions: ["controlplane.cluster.x-k8s.io/v1beta1","controlplane.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Machine, resource: machines, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "rancher", group: "cluster.x-k8s.io", kind: Machine, resource: machines, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "", kind: Node, resource: nodes, apiVersions: ["v1"], verbs: ["get"] }
    - { place: "rancher", group: "rke.cattle.io", kind: RKEControlPlane, resource: rkecontrolplanes, apiVersions: ["rke.cattle.io/v1"], verbs: ["get"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions:
    - name: not-a-worker
      expression: "request.kind.kind != 'Machine' || has(oldObject.metadata.labels) && 'cluster.x-k8s.io/control-plane' in oldObject.metadata.labels"
    - name: etcd-pools-change
      expression: "request.kind.group != 'provisioning.cattle.io' || ((has(oldObject.spec) && oldObject.spec != null && has(oldObject.spec.rkeConfig) && oldObject.spec.rkeConfig != null && has(oldObject.spec.rkeConfig.machinePools) && oldObject.spec.rkeConfig.machinePools != null) ? oldObject.spec.rkeConfig.machinePools.filter(pool, (has(pool.etcdRole) && pool.etcdRole != null) && pool.etcdRole && (!(has(pool.quantity) && pool.quantity != null) || pool.quantity > 0)).map(pool, pool.name) : []) != ((has(object.spec) && object.spec != null && has(object.spec.rkeConfig) && object.spec.rkeConfig != null && has(object.spec.rkeConfig.machinePools) && object.spec.rkeConfig.machinePools != null) ? object.spec.rkeConfig.machinePools.filter(pool, (has(pool.etcdRole) && pool.etcdRole != null) && pool.etcdRole && (!(has(pool.quantity) && pool.quantity != null) || pool.quantity > 0)).map(pool, pool.name) : [])"
    - name: control-plane-shrinks
      expression: "request.operation != 'UPDATE' || request.kind.group != 'controlplane.cluster.x-k8s.io' || (has(oldObject.spec) && oldObject.spec != null && has(oldObject.spec.replicas) && oldObject.spec.replicas != null) && oldObject.spec.replicas >= 3 && (!(has(object.spec) && object.spec != null && has(object.spec.replicas) && object.spec.replicas != null) || object.spec.replicas == 1)"
    - name: topology-shrinks
      expression: "request.operation != 'UPDATE' || request.kind.group != 'cluster.x-k8s.io' || (has(oldObject.spec) && oldObject.spec != null && has(oldObject.spec.topology) && oldObject.spec.topology != null && has(oldObject.spec.topology.controlPlane) && oldObject.spec.topology.controlPlane != null && has(oldObject.spec.topology.controlPlane.replicas) && oldObject.spec.topology.controlPlane.replicas != null) && oldObject.spec.topology.controlPlane.replicas >= 3 && (!(has(object.spec) && object.spec != null && has(object.spec.topology) && object.spec.topology != null && has(object.spec.topology.controlPlane) && object.spec.topology.controlPlane != null && has(object.spec.topology.controlPlane.replicas) && object.spec.topology.controlPlane.replicas != null) || object.spec.topology.controlPlane.replicas == 1)"
  requesters: {"expression":"request.operation != 'DELETE' || !has(request.userInfo.extra) || !('authentication.kubernetes.io/pod-name' in request.userInfo.extra) || size(request.userInfo.extra['authentication.kubernetes.io/pod-name']) == 0 || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[1]s)$') || !(request.userInfo.extra['authentication.kubernetes.io/pod-name'][0].matches('[-]{1,1}[456789bcdf]{6,10}[-]{1,1}[abcdefghijklmnopqrstuvwxyz0123456789]{5,5}$|[-]{1,1}[0123456789]{1,2}$|^[abcdefghijklmnopqrstuvwxyz0123456789.-]{58,58}[bcdfghjklmnpqrstvwxz2456789]{5,5}$') || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[2]s)$'))","format":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guarded":["*:kustomize-controller","*:helm-controller","*:*argocd*-application-controller","*:*argocd-server","*:fleet-agent","*:addon-controller","*:sveltos-applier-manager","*:*azimuth-capi-operator*","*:tf-runner*","*:*provider-kubernetes*","*:*provider-helm*","*:root-reconciler*","*:ns-reconciler-*","*:kubermatic-api","*:*atlantis*","*:*pulumi*","*:*headlamp*","*backstage*:*","*jenkins*:*","*actions-runner*:*","*:bulkhead-doctor"]}
  formats: {"controllerAccounts":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guardedAccounts":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [guardedAccounts, controllerAccounts, listAcrossNamespaces, serverAccount, serverRole, policyMode, allowSkip]
lieutenant-config:
  summary: "Refuses Lieutenant Tenants, Clusters and GitRepos with settings that stop the operator's reconcile."
  places: ["lieutenant"]
  mutating: false
  auditable: true
  watches:
    - { place: "lieutenant", group: "syn.tools", kind: "Cluster", resource: "clusters", versions: ["v1alpha1"], operations: ["CREATE","UPDATE"] }
    - { place: "lieutenant", group: "syn.tools", kind: "Tenant", resource: "tenants", versions: ["v1alpha1"], operations: ["CREATE","UPDATE"] }
    - { place: "lieutenant", group: "syn.tools", kind: "TenantTemplate", resource: "tenanttemplates", versions: ["v1alpha1"], operations: ["CREATE","UPDATE"] }
    - { place: "lieutenant", group: "syn.tools", kind: "GitRepo", resource: "gitrepos", versions: ["v1alpha1"], operations: ["CREATE","UPDATE"] }
  reads:
    - { place: "lieutenant", group: "syn.tools", kind: Cluster, resource: clusters, apiVersions: ["syn.tools/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "lieutenant", group: "syn.tools", kind: Tenant, resource: tenants, apiVersions: ["syn.tools/v1alpha1"], verbs: ["get"] }
    - { place: "lieutenant", group: "syn.tools", kind: TenantTemplate, resource: tenanttemplates, apiVersions: ["syn.tools/v1alpha1"], verbs: ["get"] }
    - { place: "", group: "", kind: Secret, resource: secrets, apiVersions: ["v1"], verbs: ["get"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions: []
  formats: {"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [listAcrossNamespaces, serverAccount, serverRole, policyMode, allowSkip]
lieutenant-deletion:
  summary: "Refuses Lieutenant deletions that would destroy protected data or never finish."
  places: ["lieutenant"]
  mutating: false
  auditable: false
  watches:
    - { place: "lieutenant", group: "syn.tools", kind: "Cluster", resource: "clusters", versions: ["v1alpha1"], operations: ["DELETE"] }
    - { place: "lieutenant", group: "syn.tools", kind: "Tenant", resource: "tenants", versions: ["v1alpha1"], operations: ["DELETE"] }
    - { place: "lieutenant", group: "syn.tools", kind: "GitRepo", resource: "gitrepos", versions: ["v1alpha1"], operations: ["DELETE"] }
  reads:
    - { place: "lieutenant", group: "syn.tools", kind: Cluster, resource: clusters, apiVersions: ["syn.tools/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "lieutenant", group: "syn.tools", kind: Tenant, resource: tenants, apiVersions: ["syn.tools/v1alpha1"], verbs: ["get"] }
    - { place: "lieutenant", group: "syn.tools", kind: GitRepo, resource: gitrepos, apiVersions: ["syn.tools/v1alpha1"], verbs: ["get"] }
    - { place: "", group: "", kind: Secret, resource: secrets, apiVersions: ["v1"], verbs: ["get"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions: []
  failsClosed: {"expression":"request.operation == 'DELETE' && !has(oldObject.metadata.deletionTimestamp) && !(has(oldObject.metadata.annotations) && ['bulkhead/skip', 'clusterctl.cluster.x-k8s.io/delete-for-move'].exists(key, key in oldObject.metadata.annotations)) && !(request.userInfo.username in ['system:serviceaccount:kube-system:generic-garbage-collector', 'system:serviceaccount:kube-system:namespace-controller', 'system:kube-controller-manager']) && (request.operation != 'DELETE' || !has(request.userInfo.extra) || !('authentication.kubernetes.io/pod-name' in request.userInfo.extra) || size(request.userInfo.extra['authentication.kubernetes.io/pod-name']) == 0 || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[1]s)$') || !(request.userInfo.extra['authentication.kubernetes.io/pod-name'][0].matches('[-]{1,1}[456789bcdf]{6,10}[-]{1,1}[abcdefghijklmnopqrstuvwxyz0123456789]{5,5}$|[-]{1,1}[0123456789]{1,2}$|^[abcdefghijklmnopqrstuvwxyz0123456789.-]{58,58}[bcdfghjklmnpqrstvwxz2456789]{5,5}$') || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[2]s)$'))) && (has(oldObject.metadata.annotations) && 'syn.tools/protected-delete' in oldObject.metadata.annotations && !(oldObject.metadata.annotations['syn.tools/protected-delete'] in ['0', 'f', 'F', 'false', 'FALSE', 'False']))","format":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guarded":["*:kustomize-controller","*:helm-controller","*:*argocd*-application-controller","*:*argocd-server","*:fleet-agent","*:addon-controller","*:sveltos-applier-manager","*:*azimuth-capi-operator*","*:tf-runner*","*:*provider-kubernetes*","*:*provider-helm*","*:root-reconciler*","*:ns-reconciler-*","*:kubermatic-api","*:*atlantis*","*:*pulumi*","*:*headlamp*","*backstage*:*","*jenkins*:*","*actions-runner*:*","*:bulkhead-doctor"],"rules":["deletion-protected"]}
  formats: {"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [listAcrossNamespaces, serverAccount, serverRole, policyMode, allowSkip]
namespace-holds-clusters:
  summary: "Refuses to delete a namespace or a FleetWorkspace that still holds clusters or protected Lieutenant objects."
  places: ["clusterApi","kubermaticSeed","lieutenant","rancher"]
  mutating: false
  auditable: false
  watches:
    - { place: "", group: "", kind: "Namespace", resource: "namespaces", versions: ["v1"], operations: ["DELETE"] }
    - { place: "rancher", group: "management.cattle.io", kind: "FleetWorkspace", resource: "fleetworkspaces", versions: ["v3"], operations: ["DELETE"] }
  reads:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "rancher", group: "provisioning.cattle.io", kind: Cluster, resource: clusters, apiVersions: ["provisioning.cattle.io/v1"], verbs: ["get","list","watch"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: Cluster, resource: clusters, apiVersions: ["kubermatic.k8c.io/v1"], verbs: ["get","list","watch"] }
    - { place: "lieutenant", group: "syn.tools", kind: Cluster, resource: clusters, apiVersions: ["syn.tools/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "lieutenant", group: "syn.tools", kind: Tenant, resource: tenants, apiVersions: ["syn.tools/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "lieutenant", group: "syn.tools", kind: GitRepo, resource: gitrepos, apiVersions: ["syn.tools/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions: []
  formats: {"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [serverAccount, serverRole, policyMode, allowSkip]
node-bootstrap:
  summary: "Refuses kubeadm settings with which a component cannot start at the machine's version of Kubernetes."
  places: ["clusterApi"]
  mutating: false
  auditable: false
  watches:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "Cluster", resource: "clusters", versions: ["v1alpha3","v1alpha4","v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "MachineDeployment", resource: "machinedeployments", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "MachinePool", resource: "machinepools", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: "KubeadmControlPlane", resource: "kubeadmcontrolplanes", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "bootstrap.cluster.x-k8s.io", kind: "KubeadmConfigTemplate", resource: "kubeadmconfigtemplates", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "ClusterClass", resource: "clusterclasses", versions: ["v1beta1","v1beta2"], operations: ["UPDATE"] }
  reads:
    - { place: "clusterApi", group: "bootstrap.cluster.x-k8s.io", kind: KubeadmConfig, resource: kubeadmconfigs, apiVersions: ["bootstrap.cluster.x-k8s.io/v1beta1","bootstrap.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "bootstrap.cluster.x-k8s.io", kind: KubeadmConfigTemplate, resource: kubeadmconfigtemplates, apiVersions: ["bootstrap.cluster.x-k8s.io/v1beta1","bootstrap.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: KubeadmControlPlaneTemplate, resource: kubeadmcontrolplanetemplates, apiVersions: ["controlplane.cluster.x-k8s.io/v1beta1","controlplane.cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: ClusterClass, resource: clusterclasses, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: MachineDeployment, resource: machinedeployments, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions:
    - name: not-a-cluster-without-topology
      expression: "request.kind.kind != 'Cluster' || has(object.spec) && has(object.spec.topology)"
  formats: {"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [listAcrossNamespaces, serverAccount, serverRole, policyMode, allowSkip]
nutanix-image:
  summary: "Refuses Nutanix machines whose image is a placeholder, is malformed, or is not in your catalogue."
  places: ["clusterApi"]
  mutating: false
  auditable: true
  watches:
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: "NutanixMachine", resource: "nutanixmachines", versions: ["v1beta1"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: "NutanixMachineTemplate", resource: "nutanixmachinetemplates", versions: ["v1beta1"], operations: ["CREATE","UPDATE"] }
  reads:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
  conditions: []
  formats: {"imageNames":{"description":"text that is not empty","pattern":"[\\s\\S]"},"imageUUIDs":{"description":"text that is not empty","pattern":"[\\s\\S]"},"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [imageNames, imageUUIDs, serverAccount, serverRole, policyMode, allowSkip]
osp-reference:
  summary: "Keeps a pool and its OperatingSystemProfile fitting each other, and a profile in use from being deleted."
  places: ["kubermaticUserCluster"]
  mutating: false
  auditable: true
  watches:
    - { place: "kubermaticUserCluster", group: "cluster.k8s.io", kind: "MachineDeployment", resource: "machinedeployments", versions: ["v1alpha1"], operations: ["CREATE","UPDATE"] }
    - { place: "kubermaticUserCluster", group: "operatingsystemmanager.k8c.io", kind: "OperatingSystemProfile", resource: "operatingsystemprofiles", versions: ["v1alpha1"], operations: ["UPDATE"] }
    - { place: "kubermaticUserCluster", group: "operatingsystemmanager.k8c.io", kind: "OperatingSystemProfile", resource: "operatingsystemprofiles", versions: ["v1alpha1"], operations: ["DELETE"] }
  reads:
    - { place: "kubermaticUserCluster", group: "operatingsystemmanager.k8c.io", kind: OperatingSystemProfile, resource: operatingsystemprofiles, apiVersions: ["operatingsystemmanager.k8c.io/v1alpha1"], verbs: ["get"] }
    - { place: "kubermaticUserCluster", group: "cluster.k8s.io", kind: MachineDeployment, resource: machinedeployments, apiVersions: ["cluster.k8s.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions: []
  requesters: {"expression":"request.operation != 'DELETE' || !has(request.userInfo.extra) || !('authentication.kubernetes.io/pod-name' in request.userInfo.extra) || size(request.userInfo.extra['authentication.kubernetes.io/pod-name']) == 0 || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[1]s)$') || !(request.userInfo.extra['authentication.kubernetes.io/pod-name'][0].matches('[-]{1,1}[456789bcdf]{6,10}[-]{1,1}[abcdefghijklmnopqrstuvwxyz0123456789]{5,5}$|[-]{1,1}[0123456789]{1,2}$|^[abcdefghijklmnopqrstuvwxyz0123456789.-]{58,58}[bcdfghjklmnpqrstvwxz2456789]{5,5}$') || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[2]s)$'))","format":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guarded":["*:kustomize-controller","*:helm-controller","*:*argocd*-application-controller","*:*argocd-server","*:fleet-agent","*:addon-controller","*:sveltos-applier-manager","*:*azimuth-capi-operator*","*:tf-runner*","*:*provider-kubernetes*","*:*provider-helm*","*:root-reconciler*","*:ns-reconciler-*","*:kubermatic-api","*:*atlantis*","*:*pulumi*","*:*headlamp*","*backstage*:*","*jenkins*:*","*actions-runner*:*","*:bulkhead-doctor"]}
  formats: {"controllerAccounts":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"controllerNamespace":{"description":"a namespace name","pattern":"^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$"},"guardedAccounts":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [controllerNamespace, guardedAccounts, controllerAccounts, serverAccount, serverRole, policyMode, allowSkip]
osp-renderable:
  summary: "Refuses operating system profiles whose templates operating-system-manager cannot render."
  places: ["kubermaticSeed","kubermaticUserCluster"]
  mutating: false
  auditable: true
  watches:
    - { place: "kubermaticUserCluster", group: "operatingsystemmanager.k8c.io", kind: "OperatingSystemProfile", resource: "operatingsystemprofiles", versions: ["v1alpha1"], operations: ["CREATE","UPDATE"] }
    - { place: "kubermaticSeed", group: "operatingsystemmanager.k8c.io", kind: "CustomOperatingSystemProfile", resource: "customoperatingsystemprofiles", versions: ["v1alpha1"], operations: ["CREATE","UPDATE"] }
  reads: []
  conditions: []
  formats: {"osmVersion":{"description":"a release from v1.0.0 on, such as v1.8.1","pattern":"^v?[1-9][0-9]{0,2}\\.[0-9]{1,3}\\.[0-9]{1,3}$"},"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"}}
  settings: [osmVersion, policyMode, allowSkip]
paused-deletion:
  summary: "Refuses to delete a paused Cluster, which would hang and be torn down whenever it is unpaused."
  places: ["clusterApi","kubermaticSeed"]
  mutating: false
  auditable: false
  watches:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "Cluster", resource: "clusters", versions: ["v1alpha3","v1alpha4","v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: "Cluster", resource: "clusters", versions: ["v1"], operations: ["DELETE"] }
  reads:
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: Project, resource: projects, apiVersions: ["kubermatic.k8c.io/v1"], verbs: ["get"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
  conditions: []
  failsClosed: {"expression":"request.operation == 'DELETE' && !has(oldObject.metadata.deletionTimestamp) && !(has(oldObject.metadata.annotations) && ['bulkhead/skip', 'clusterctl.cluster.x-k8s.io/delete-for-move'].exists(key, key in oldObject.metadata.annotations)) && !(request.userInfo.username in ['system:serviceaccount:kube-system:generic-garbage-collector', 'system:serviceaccount:kube-system:namespace-controller', 'system:kube-controller-manager']) && (request.operation != 'DELETE' || !has(request.userInfo.extra) || !('authentication.kubernetes.io/pod-name' in request.userInfo.extra) || size(request.userInfo.extra['authentication.kubernetes.io/pod-name']) == 0 || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[1]s)$') || !(request.userInfo.extra['authentication.kubernetes.io/pod-name'][0].matches('[-]{1,1}[456789bcdf]{6,10}[-]{1,1}[abcdefghijklmnopqrstuvwxyz0123456789]{5,5}$|[-]{1,1}[0123456789]{1,2}$|^[abcdefghijklmnopqrstuvwxyz0123456789.-]{58,58}[bcdfghjklmnpqrstvwxz2456789]{5,5}$') || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[2]s)$'))) && (has(oldObject.spec) && (has(oldObject.spec.paused) && oldObject.spec.paused == true || has(oldObject.spec.pause) && oldObject.spec.pause == true) || has(oldObject.metadata.annotations) && 'cluster.x-k8s.io/paused' in oldObject.metadata.annotations)","format":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guarded":["*:kustomize-controller","*:helm-controller","*:*argocd*-application-controller","*:*argocd-server","*:fleet-agent","*:addon-controller","*:sveltos-applier-manager","*:*azimuth-capi-operator*","*:tf-runner*","*:*provider-kubernetes*","*:*provider-helm*","*:root-reconciler*","*:ns-reconciler-*","*:kubermatic-api","*:*atlantis*","*:*pulumi*","*:*headlamp*","*backstage*:*","*jenkins*:*","*actions-runner*:*","*:bulkhead-doctor"],"rules":["cluster-paused"]}
  formats: {"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [serverAccount, serverRole, policyMode, allowSkip]
protected-cluster:
  summary: "Refuses to delete a Cluster that is marked as protected, or anything that would take it along."
  places: ["clusterApi","kubermaticSeed","rancher"]
  mutating: false
  auditable: false
  watches:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "Cluster", resource: "clusters", versions: ["v1alpha3","v1alpha4","v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: "Cluster", resource: "clusters", versions: ["v1"], operations: ["DELETE"] }
    - { place: "", group: "helm.toolkit.fluxcd.io", kind: "HelmRelease", resource: "helmreleases", versions: ["v2beta1","v2beta2","v2"], operations: ["DELETE"] }
    - { place: "", group: "kustomize.toolkit.fluxcd.io", kind: "Kustomization", resource: "kustomizations", versions: ["v1beta2","v1"], operations: ["DELETE"] }
    - { place: "", group: "argoproj.io", kind: "Application", resource: "applications", versions: ["v1alpha1"], operations: ["DELETE"] }
    - { place: "rancher", group: "provisioning.cattle.io", kind: "Cluster", resource: "clusters", versions: ["v1"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "k0rdent.mirantis.com", kind: "ClusterDeployment", resource: "clusterdeployments", versions: ["v1alpha1","v1beta1"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "hypershift.openshift.io", kind: "HostedCluster", resource: "hostedclusters", versions: ["v1alpha1","v1beta1"], operations: ["DELETE"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: "Project", resource: "projects", versions: ["v1"], operations: ["DELETE"] }
    - { place: "", group: "", kind: "Namespace", resource: "namespaces", versions: ["v1"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "Cluster", resource: "clusters", versions: ["v1alpha3","v1alpha4","v1beta1","v1beta2"], operations: ["UPDATE"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: "Cluster", resource: "clusters", versions: ["v1"], operations: ["UPDATE"] }
    - { place: "", group: "", kind: "Namespace", resource: "namespaces", versions: ["v1"], operations: ["UPDATE"] }
  reads:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: Cluster, resource: clusters, apiVersions: ["kubermatic.k8c.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "helm.toolkit.fluxcd.io", kind: HelmRelease, resource: helmreleases, apiVersions: ["helm.toolkit.fluxcd.io/v2beta1","helm.toolkit.fluxcd.io/v2beta2","helm.toolkit.fluxcd.io/v2"], verbs: ["get","list","watch"] }
    - { place: "", group: "kustomize.toolkit.fluxcd.io", kind: Kustomization, resource: kustomizations, apiVersions: ["kustomize.toolkit.fluxcd.io/v1beta2","kustomize.toolkit.fluxcd.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "argoproj.io", kind: Application, resource: applications, apiVersions: ["argoproj.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "rancher", group: "provisioning.cattle.io", kind: Cluster, resource: clusters, apiVersions: ["provisioning.cattle.io/v1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "k0rdent.mirantis.com", kind: ClusterDeployment, resource: clusterdeployments, apiVersions: ["k0rdent.mirantis.com/v1alpha1","k0rdent.mirantis.com/v1beta1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "hypershift.openshift.io", kind: HostedCluster, resource: hostedclusters, apiVersions: ["hypershift.openshift.io/v1alpha1","hypershift.openshift.io/v1beta1"], verbs: ["get","list","watch"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: Project, resource: projects, apiVersions: ["kubermatic.k8c.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "", kind: Namespace, resource: namespaces, apiVersions: ["v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions:
    - name: no-update-that-keeps-the-label
      expression: "request.operation != 'UPDATE' || (has(oldObject.metadata.labels) && 'bulkhead/protect' in oldObject.metadata.labels) && !(has(object.metadata.labels) && 'bulkhead/protect' in object.metadata.labels)"
  failsClosed: {"expression":"request.operation == 'DELETE' && !has(oldObject.metadata.deletionTimestamp) && !(has(oldObject.metadata.annotations) && ['bulkhead/skip', 'clusterctl.cluster.x-k8s.io/delete-for-move'].exists(key, key in oldObject.metadata.annotations)) && !(request.userInfo.username in ['system:serviceaccount:kube-system:generic-garbage-collector', 'system:serviceaccount:kube-system:namespace-controller', 'system:kube-controller-manager']) && (request.operation != 'DELETE' || !has(request.userInfo.extra) || !('authentication.kubernetes.io/pod-name' in request.userInfo.extra) || size(request.userInfo.extra['authentication.kubernetes.io/pod-name']) == 0 || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[1]s)$') || !(request.userInfo.extra['authentication.kubernetes.io/pod-name'][0].matches('[-]{1,1}[456789bcdf]{6,10}[-]{1,1}[abcdefghijklmnopqrstuvwxyz0123456789]{5,5}$|[-]{1,1}[0123456789]{1,2}$|^[abcdefghijklmnopqrstuvwxyz0123456789.-]{58,58}[bcdfghjklmnpqrstvwxz2456789]{5,5}$') || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[2]s)$'))) && ((has(oldObject.metadata.labels) && 'bulkhead/protect' in oldObject.metadata.labels) && oldObject.metadata.labels['bulkhead/protect'] != 'false' || (has(oldObject.metadata.labels) && 'giantswarm.io/prevent-deletion' in oldObject.metadata.labels) || (has(oldObject.metadata.annotations) && 'policy.k8c.io/prevent-deletion' in oldObject.metadata.annotations))","format":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guarded":["*:kustomize-controller","*:helm-controller","*:*argocd*-application-controller","*:*argocd-server","*:fleet-agent","*:addon-controller","*:sveltos-applier-manager","*:*azimuth-capi-operator*","*:tf-runner*","*:*provider-kubernetes*","*:*provider-helm*","*:root-reconciler*","*:ns-reconciler-*","*:kubermatic-api","*:*atlantis*","*:*pulumi*","*:*headlamp*","*backstage*:*","*jenkins*:*","*actions-runner*:*","*:bulkhead-doctor"],"rules":["deletion-of-protected"]}
  failsClosedIn: {"expression":"request.operation == 'DELETE' && !has(oldObject.metadata.deletionTimestamp) && !(has(oldObject.metadata.annotations) && ['bulkhead/skip', 'clusterctl.cluster.x-k8s.io/delete-for-move'].exists(key, key in oldObject.metadata.annotations)) && !(request.userInfo.username in ['system:serviceaccount:kube-system:generic-garbage-collector', 'system:serviceaccount:kube-system:namespace-controller', 'system:kube-controller-manager']) && (request.operation != 'DELETE' || !has(request.userInfo.extra) || !('authentication.kubernetes.io/pod-name' in request.userInfo.extra) || size(request.userInfo.extra['authentication.kubernetes.io/pod-name']) == 0 || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[1]s)$') || !(request.userInfo.extra['authentication.kubernetes.io/pod-name'][0].matches('[-]{1,1}[456789bcdf]{6,10}[-]{1,1}[abcdefghijklmnopqrstuvwxyz0123456789]{5,5}$|[-]{1,1}[0123456789]{1,2}$|^[abcdefghijklmnopqrstuvwxyz0123456789.-]{58,58}[bcdfghjklmnpqrstvwxz2456789]{5,5}$') || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[2]s)$'))) && (request.kind.group == 'cluster.x-k8s.io' && !(has(oldObject.metadata.labels) && 'bulkhead/protect' in oldObject.metadata.labels) && ((has(oldObject.status) && oldObject.status != null && has(oldObject.status.initialization) && oldObject.status.initialization != null && has(oldObject.status.initialization.controlPlaneInitialized) && oldObject.status.initialization.controlPlaneInitialized != null) && oldObject.status.initialization.controlPlaneInitialized == true || (has(oldObject.status) && oldObject.status != null && has(oldObject.status.controlPlaneReady) && oldObject.status.controlPlaneReady != null) && oldObject.status.controlPlaneReady == true || (has(oldObject.status) && oldObject.status != null && has(oldObject.status.initialized) && oldObject.status.initialized != null) && oldObject.status.initialized == true || (has(oldObject.status) && oldObject.status != null && has(oldObject.status.controlPlaneInitialized) && oldObject.status.controlPlaneInitialized != null) && oldObject.status.controlPlaneInitialized == true || (has(oldObject.status) && oldObject.status != null && has(oldObject.status.conditions) && oldObject.status.conditions != null) && oldObject.status.conditions.exists(it, has(it.type) && has(it.status) && it.type == 'ControlPlaneInitialized' && it.status == 'True')))","format":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guarded":["*:kustomize-controller","*:helm-controller","*:*argocd*-application-controller","*:*argocd-server","*:fleet-agent","*:addon-controller","*:sveltos-applier-manager","*:*azimuth-capi-operator*","*:tf-runner*","*:*provider-kubernetes*","*:*provider-helm*","*:root-reconciler*","*:ns-reconciler-*","*:kubermatic-api","*:*atlantis*","*:*pulumi*","*:*headlamp*","*backstage*:*","*jenkins*:*","*actions-runner*:*","*:bulkhead-doctor"],"namespaces":[{"key":"bulkhead/protect","operator":"Exists"},{"key":"bulkhead/protect","operator":"NotIn","values":["false"]}]}
  formats: {"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [serverAccount, serverRole, policyMode, allowSkip]
protected-pools:
  summary: "Refuses to remove a MachineDeployment or MachinePool that a protected Cluster still needs."
  places: ["clusterApi"]
  mutating: false
  auditable: false
  watches:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "MachineDeployment", resource: "machinedeployments", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "MachinePool", resource: "machinepools", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "Cluster", resource: "clusters", versions: ["v1alpha3","v1alpha4","v1beta1","v1beta2"], operations: ["UPDATE"] }
  reads:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "", group: "", kind: Namespace, resource: namespaces, apiVersions: ["v1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: MachineDeployment, resource: machinedeployments, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: MachinePool, resource: machinepools, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions:
    - name: no-update-that-keeps-its-pools
      expression: "request.operation != 'UPDATE' || ((has(object.spec) && object.spec != null && has(object.spec.topology) && object.spec.topology != null && has(object.spec.topology.workers) && object.spec.topology.workers != null && has(object.spec.topology.workers.machineDeployments) && object.spec.topology.workers.machineDeployments != null) ? size(object.spec.topology.workers.machineDeployments) : 0) < ((has(oldObject.spec) && oldObject.spec != null && has(oldObject.spec.topology) && oldObject.spec.topology != null && has(oldObject.spec.topology.workers) && oldObject.spec.topology.workers != null && has(oldObject.spec.topology.workers.machineDeployments) && oldObject.spec.topology.workers.machineDeployments != null) ? size(oldObject.spec.topology.workers.machineDeployments) : 0) || ((has(object.spec) && object.spec != null && has(object.spec.topology) && object.spec.topology != null && has(object.spec.topology.workers) && object.spec.topology.workers != null && has(object.spec.topology.workers.machinePools) && object.spec.topology.workers.machinePools != null) ? size(object.spec.topology.workers.machinePools) : 0) < ((has(oldObject.spec) && oldObject.spec != null && has(oldObject.spec.topology) && oldObject.spec.topology != null && has(oldObject.spec.topology.workers) && oldObject.spec.topology.workers != null && has(oldObject.spec.topology.workers.machinePools) && oldObject.spec.topology.workers.machinePools != null) ? size(oldObject.spec.topology.workers.machinePools) : 0)"
  requesters: {"expression":"request.operation != 'DELETE' || !has(request.userInfo.extra) || !('authentication.kubernetes.io/pod-name' in request.userInfo.extra) || size(request.userInfo.extra['authentication.kubernetes.io/pod-name']) == 0 || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[1]s)$') || !(request.userInfo.extra['authentication.kubernetes.io/pod-name'][0].matches('[-]{1,1}[456789bcdf]{6,10}[-]{1,1}[abcdefghijklmnopqrstuvwxyz0123456789]{5,5}$|[-]{1,1}[0123456789]{1,2}$|^[abcdefghijklmnopqrstuvwxyz0123456789.-]{58,58}[bcdfghjklmnpqrstvwxz2456789]{5,5}$') || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[2]s)$'))","format":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guarded":["*:kustomize-controller","*:helm-controller","*:*argocd*-application-controller","*:*argocd-server","*:fleet-agent","*:addon-controller","*:sveltos-applier-manager","*:*azimuth-capi-operator*","*:tf-runner*","*:*provider-kubernetes*","*:*provider-helm*","*:root-reconciler*","*:ns-reconciler-*","*:kubermatic-api","*:*atlantis*","*:*pulumi*","*:*headlamp*","*backstage*:*","*jenkins*:*","*actions-runner*:*","*:bulkhead-doctor"]}
  formats: {"controllerAccounts":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guardedAccounts":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [guardedAccounts, controllerAccounts, listAcrossNamespaces, serverAccount, serverRole, policyMode, allowSkip]
required-fields:
  summary: "Refuses objects without a field that the schema calls optional and the controller needs."
  places: ["clusterApi","kubermaticSeed"]
  mutating: false
  auditable: false
  watches:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "Machine", resource: "machines", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "MachineSet", resource: "machinesets", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "MachineDeployment", resource: "machinedeployments", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "MachinePool", resource: "machinepools", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: "GCPManagedCluster", resource: "gcpmanagedclusters", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: "HetznerCluster", resource: "hetznerclusters", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "Cluster", resource: "clusters", versions: ["v1alpha3","v1alpha4","v1beta1","v1beta2"], operations: ["UPDATE"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: "Seed", resource: "seeds", versions: ["v1"], operations: ["UPDATE"] }
  reads:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: MachineDeployment, resource: machinedeployments, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions:
    - name: not-a-cluster-without-topology
      expression: "request.kind.kind != 'Cluster' || has(object.spec) && has(object.spec.topology)"
  formats: {"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [listAcrossNamespaces, serverAccount, serverRole, policyMode, allowSkip]
runaway-selector:
  summary: "Refuses a selector with which a MachineDeployment or MachineSet would make Machines without end."
  places: ["clusterApi"]
  mutating: false
  auditable: false
  watches:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "MachineDeployment", resource: "machinedeployments", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "MachineSet", resource: "machinesets", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
  reads:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: MachineDeployment, resource: machinedeployments, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions: []
  formats: {"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [listAcrossNamespaces, serverAccount, serverRole, policyMode, allowSkip]
teardown-order:
  summary: "Refuses to delete a control plane, or the infrastructure of a cluster, pool or Machine, ahead of the Machines that need it."
  places: ["clusterApi"]
  mutating: false
  auditable: false
  watches:
    - { place: "clusterApi", group: "bootstrap.cluster.x-k8s.io", kind: "*", resource: "*", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: "*", resource: "*", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: "*", resource: "*", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "vmware.infrastructure.cluster.x-k8s.io", kind: "*", resource: "*", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
  reads:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Machine, resource: machines, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: MachinePool, resource: machinepools, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "", group: "", kind: Namespace, resource: namespaces, apiVersions: ["v1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: MachineDeployment, resource: machinedeployments, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions:
    - name: in-contract
      expression: "!(request.kind.group in ['bootstrap.cluster.x-k8s.io', 'controlplane.cluster.x-k8s.io', 'infrastructure.cluster.x-k8s.io', 'vmware.infrastructure.cluster.x-k8s.io']) || !['Template', 'Identity'].exists(suffix, request.kind.kind.endsWith(suffix))"
  requesters: {"expression":"request.operation != 'DELETE' || !has(request.userInfo.extra) || !('authentication.kubernetes.io/pod-name' in request.userInfo.extra) || size(request.userInfo.extra['authentication.kubernetes.io/pod-name']) == 0 || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[1]s)$') || !(request.userInfo.extra['authentication.kubernetes.io/pod-name'][0].matches('[-]{1,1}[456789bcdf]{6,10}[-]{1,1}[abcdefghijklmnopqrstuvwxyz0123456789]{5,5}$|[-]{1,1}[0123456789]{1,2}$|^[abcdefghijklmnopqrstuvwxyz0123456789.-]{58,58}[bcdfghjklmnpqrstvwxz2456789]{5,5}$') || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[2]s)$'))","format":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guarded":["*:kustomize-controller","*:helm-controller","*:*argocd*-application-controller","*:*argocd-server","*:fleet-agent","*:addon-controller","*:sveltos-applier-manager","*:*azimuth-capi-operator*","*:tf-runner*","*:*provider-kubernetes*","*:*provider-helm*","*:root-reconciler*","*:ns-reconciler-*","*:kubermatic-api","*:*atlantis*","*:*pulumi*","*:*headlamp*","*backstage*:*","*jenkins*:*","*actions-runner*:*","*:bulkhead-doctor"]}
  failsClosed: {"expression":"request.operation == 'DELETE' && !has(oldObject.metadata.deletionTimestamp) && !(has(oldObject.metadata.annotations) && ['bulkhead/skip', 'clusterctl.cluster.x-k8s.io/delete-for-move'].exists(key, key in oldObject.metadata.annotations)) && !(request.userInfo.username in ['system:serviceaccount:kube-system:generic-garbage-collector', 'system:serviceaccount:kube-system:namespace-controller', 'system:kube-controller-manager']) && (request.operation != 'DELETE' || !has(request.userInfo.extra) || !('authentication.kubernetes.io/pod-name' in request.userInfo.extra) || size(request.userInfo.extra['authentication.kubernetes.io/pod-name']) == 0 || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[1]s)$') || !(request.userInfo.extra['authentication.kubernetes.io/pod-name'][0].matches('[-]{1,1}[456789bcdf]{6,10}[-]{1,1}[abcdefghijklmnopqrstuvwxyz0123456789]{5,5}$|[-]{1,1}[0123456789]{1,2}$|^[abcdefghijklmnopqrstuvwxyz0123456789.-]{58,58}[bcdfghjklmnpqrstvwxz2456789]{5,5}$') || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[2]s)$'))) && (!request.kind.kind.endsWith('Machine') && has(oldObject.metadata.ownerReferences) && oldObject.metadata.ownerReferences.exists(owner, owner.kind == 'Cluster' && owner.apiVersion.startsWith('cluster.x-k8s.io/')))","format":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guarded":["*:kustomize-controller","*:helm-controller","*:*argocd*-application-controller","*:*argocd-server","*:fleet-agent","*:addon-controller","*:sveltos-applier-manager","*:*azimuth-capi-operator*","*:tf-runner*","*:*provider-kubernetes*","*:*provider-helm*","*:root-reconciler*","*:ns-reconciler-*","*:kubermatic-api","*:*atlantis*","*:*pulumi*","*:*headlamp*","*backstage*:*","*jenkins*:*","*actions-runner*:*","*:bulkhead-doctor"],"rules":["cluster-still-live","machines-remain"]}
  formats: {"controllerAccounts":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guardedAccounts":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [guardedAccounts, controllerAccounts, listAcrossNamespaces, serverAccount, serverRole, policyMode, allowSkip]
template-in-use:
  summary: "Refuses to delete a provider's template that a pool, a control plane or a ClusterClass in use still names."
  places: ["clusterApi"]
  mutating: false
  auditable: false
  watches:
    - { place: "clusterApi", group: "bootstrap.cluster.x-k8s.io", kind: "*", resource: "*", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: "*", resource: "*", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: "*", resource: "*", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "vmware.infrastructure.cluster.x-k8s.io", kind: "*", resource: "*", versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
  reads:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: MachineDeployment, resource: machinedeployments, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: MachineSet, resource: machinesets, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: MachinePool, resource: machinepools, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: ClusterClass, resource: clusterclasses, apiVersions: ["cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "", group: "", kind: Namespace, resource: namespaces, apiVersions: ["v1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: K0sControlPlane, resource: k0scontrolplanes, apiVersions: ["controlplane.cluster.x-k8s.io/v1beta1","controlplane.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: KThreesControlPlane, resource: kthreescontrolplanes, apiVersions: ["controlplane.cluster.x-k8s.io/v1beta1","controlplane.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: KubeadmControlPlane, resource: kubeadmcontrolplanes, apiVersions: ["controlplane.cluster.x-k8s.io/v1beta1","controlplane.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: RKE2ControlPlane, resource: rke2controlplanes, apiVersions: ["controlplane.cluster.x-k8s.io/v1alpha1","controlplane.cluster.x-k8s.io/v1beta1","controlplane.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: TalosControlPlane, resource: taloscontrolplanes, apiVersions: ["controlplane.cluster.x-k8s.io/v1alpha3","controlplane.cluster.x-k8s.io/v1beta1"], verbs: ["get","list","watch"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions:
    - name: in-contract
      expression: "!(request.kind.group in ['bootstrap.cluster.x-k8s.io', 'controlplane.cluster.x-k8s.io', 'infrastructure.cluster.x-k8s.io', 'vmware.infrastructure.cluster.x-k8s.io']) || ['Template'].exists(suffix, request.kind.kind.endsWith(suffix))"
  requesters: {"expression":"request.operation != 'DELETE' || !has(request.userInfo.extra) || !('authentication.kubernetes.io/pod-name' in request.userInfo.extra) || size(request.userInfo.extra['authentication.kubernetes.io/pod-name']) == 0 || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[1]s)$') || !(request.userInfo.extra['authentication.kubernetes.io/pod-name'][0].matches('[-]{1,1}[456789bcdf]{6,10}[-]{1,1}[abcdefghijklmnopqrstuvwxyz0123456789]{5,5}$|[-]{1,1}[0123456789]{1,2}$|^[abcdefghijklmnopqrstuvwxyz0123456789.-]{58,58}[bcdfghjklmnpqrstvwxz2456789]{5,5}$') || request.userInfo.username.replace('system:serviceaccount:', '', 1).matches('^(%[2]s)$'))","format":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guarded":["*:kustomize-controller","*:helm-controller","*:*argocd*-application-controller","*:*argocd-server","*:fleet-agent","*:addon-controller","*:sveltos-applier-manager","*:*azimuth-capi-operator*","*:tf-runner*","*:*provider-kubernetes*","*:*provider-helm*","*:root-reconciler*","*:ns-reconciler-*","*:kubermatic-api","*:*atlantis*","*:*pulumi*","*:*headlamp*","*backstage*:*","*jenkins*:*","*actions-runner*:*","*:bulkhead-doctor"]}
  formats: {"controllerAccounts":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"guardedAccounts":{"description":"namespace:name, in which * is a wildcard, or * alone","pattern":"^(\\*|[-a-z0-9*]+:[-.a-z0-9*]+)$"},"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [guardedAccounts, controllerAccounts, listAcrossNamespaces, serverAccount, serverRole, policyMode, allowSkip]
wrong-reference:
  summary: "Refuses a reference to another Cluster's infrastructure or control plane, or to the wrong sort of kind."
  places: ["clusterApi"]
  mutating: false
  auditable: false
  watches:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "Cluster", resource: "clusters", versions: ["v1alpha3","v1alpha4","v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "ClusterClass", resource: "clusterclasses", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "Machine", resource: "machines", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "MachineSet", resource: "machinesets", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "MachineDeployment", resource: "machinedeployments", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: "MachinePool", resource: "machinepools", versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
  reads:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "rbac.authorization.k8s.io", kind: ClusterRole, resource: clusterroles, apiVersions: ["rbac.authorization.k8s.io/v1"], verbs: ["get"] }
    - { place: "", group: "discovery.k8s.io", kind: EndpointSlice, resource: endpointslices, apiVersions: ["discovery.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions:
    - name: not-owned-by-a-controller
      expression: "!(request.kind.kind in ['Machine', 'MachineSet']) || !has(object.metadata.ownerReferences) || !object.metadata.ownerReferences.exists(owner, has(owner.controller) && owner.controller)"
  formats: {"policyMode":{"description":"protect or monitor","pattern":"^(protect|monitor)?$"},"serverAccount":{"description":"a service account as namespace:name","pattern":"^([-a-z0-9]+:[-.a-z0-9]+)?$"},"serverRole":{"description":"the name of a ClusterRole","pattern":"^([a-z0-9][-.:a-z0-9]*)?$"}}
  settings: [listAcrossNamespaces, serverAccount, serverRole, policyMode, allowSkip]
