# Written by `make generate` from the policies' declarations. The templates know no policy but by this.
# An empty `place` is wherever the policy runs.
credentials-in-use:
  summary: "Refuses to delete a Secret, trust bundle or identity that a cluster, machine or repository still needs."
  places: ["clusterApi","kubermaticSeed","kubermaticUserCluster","lieutenant"]
  mutating: false
  auditable: false
  watches:
    - { place: "", group: "", kind: Secret, resource: secrets, versions: ["v1"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "", kind: ConfigMap, resource: configmaps, versions: ["v1"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: VSphereClusterIdentity, resource: vsphereclusteridentities, versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AWSClusterControllerIdentity, resource: awsclustercontrolleridentities, versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AWSClusterRoleIdentity, resource: awsclusterroleidentities, versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AWSClusterStaticIdentity, resource: awsclusterstaticidentities, versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AzureClusterIdentity, resource: azureclusteridentities, versions: ["v1beta1","v1beta2"], operations: ["DELETE"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: OpenStackClusterIdentity, resource: openstackclusteridentities, versions: ["v1alpha1"], operations: ["DELETE"] }
  reads:
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: NutanixCluster, resource: nutanixclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: VSphereCluster, resource: vsphereclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: VSphereClusterIdentity, resource: vsphereclusteridentities, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AWSCluster, resource: awsclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: AWSManagedControlPlane, resource: awsmanagedcontrolplanes, apiVersions: ["controlplane.cluster.x-k8s.io/v1beta1","controlplane.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "controlplane.cluster.x-k8s.io", kind: ROSAControlPlane, resource: rosacontrolplanes, apiVersions: ["controlplane.cluster.x-k8s.io/v1beta1","controlplane.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AWSClusterControllerIdentity, resource: awsclustercontrolleridentities, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AWSClusterRoleIdentity, resource: awsclusterroleidentities, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AWSClusterStaticIdentity, resource: awsclusterstaticidentities, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AzureCluster, resource: azureclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AzureManagedControlPlane, resource: azuremanagedcontrolplanes, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: AzureClusterIdentity, resource: azureclusteridentities, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: OpenStackCluster, resource: openstackclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: OpenStackMachine, resource: openstackmachines, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: OpenStackServer, resource: openstackservers, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: OpenStackClusterIdentity, resource: openstackclusteridentities, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: GCPCluster, resource: gcpclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: GCPManagedCluster, resource: gcpmanagedclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: HetznerCluster, resource: hetznerclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1beta1","infrastructure.cluster.x-k8s.io/v1beta2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "infrastructure.cluster.x-k8s.io", kind: ProxmoxCluster, resource: proxmoxclusters, apiVersions: ["infrastructure.cluster.x-k8s.io/v1alpha1","infrastructure.cluster.x-k8s.io/v1alpha2"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "metal3.io", kind: BareMetalHost, resource: baremetalhosts, apiVersions: ["metal3.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "kubermaticUserCluster", group: "cluster.k8s.io", kind: Machine, resource: machines, apiVersions: ["cluster.k8s.io/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: Cluster, resource: clusters, apiVersions: ["kubermatic.k8c.io/v1"], verbs: ["get","list","watch"] }
    - { place: "lieutenant", group: "syn.tools", kind: GitRepo, resource: gitrepos, apiVersions: ["syn.tools/v1alpha1"], verbs: ["get","list","watch"] }
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions:
    - name: not-a-bystander
      expression: "request.kind.kind != 'Secret' || !has(oldObject.type) || !(oldObject.type in ['helm.sh/release.v1', 'kubernetes.io/service-account-token', 'bootstrap.kubernetes.io/token'])"
crs-binding-owner:
  summary: "Links a restored ClusterResourceSetBinding to its Cluster again, and refuses one that has none."
  places: ["clusterApi"]
  mutating: true
  auditable: false
  watches:
    - { place: "clusterApi", group: "addons.cluster.x-k8s.io", kind: ClusterResourceSetBinding, resource: clusterresourcesetbindings, versions: ["v1beta1","v1beta2"], operations: ["CREATE","UPDATE"] }
  reads:
    - { place: "clusterApi", group: "cluster.x-k8s.io", kind: Cluster, resource: clusters, apiVersions: ["cluster.x-k8s.io/v1alpha3","cluster.x-k8s.io/v1alpha4","cluster.x-k8s.io/v1beta1","cluster.x-k8s.io/v1beta2"], verbs: ["get"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions: []
hetzner-network:
  summary: "Refuses Hetzner pools in Kubermatic whose network is blank, missing or taken away."
  places: ["kubermaticSeed","kubermaticUserCluster"]
  mutating: false
  auditable: true
  watches:
    - { place: "kubermaticUserCluster", group: "cluster.k8s.io", kind: Machine, resource: machines, versions: ["v1alpha1"], operations: ["CREATE","UPDATE"] }
    - { place: "kubermaticUserCluster", group: "cluster.k8s.io", kind: MachineSet, resource: machinesets, versions: ["v1alpha1"], operations: ["CREATE","UPDATE"] }
    - { place: "kubermaticUserCluster", group: "cluster.k8s.io", kind: MachineDeployment, resource: machinedeployments, versions: ["v1alpha1"], operations: ["CREATE","UPDATE"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: Cluster, resource: clusters, versions: ["v1"], operations: ["CREATE","UPDATE"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: Seed, resource: seeds, versions: ["v1"], operations: ["CREATE","UPDATE"] }
  reads:
    - { place: "kubermaticUserCluster", group: "", kind: Secret, resource: secrets, apiVersions: ["v1"], verbs: ["get"] }
    - { place: "kubermaticUserCluster", group: "", kind: ConfigMap, resource: configmaps, apiVersions: ["v1"], verbs: ["get"] }
    - { place: "kubermaticSeed", group: "kubermatic.k8c.io", kind: Seed, resource: seeds, apiVersions: ["kubermatic.k8c.io/v1"], verbs: ["get","list","watch"] }
    - { place: "", group: "apiextensions.k8s.io", kind: CustomResourceDefinition, resource: customresourcedefinitions, apiVersions: ["apiextensions.k8s.io/v1"], verbs: ["get","list","watch"] }
  conditions: []
