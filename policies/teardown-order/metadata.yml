# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: false
rules:
  - apiGroups: ["infrastructure.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["awsclusters","gcpmanagedclusters","awsmanagedclusters","azureasomanagedclusters","azureasomanagedcontrolplanes","azureclusters","azuremanagedclusters","azuremanagedcontrolplanes","devclusters","gcpclusters","gcpmanagedcontrolplanes","hetznerclusters","nutanixclusters","openstackclusters","proxmoxclusters","rosaclusters","vsphereclusters"]
    operations: ["DELETE"]
  - apiGroups: ["vmware.infrastructure.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["vsphereclusters"]
    operations: ["DELETE"]
  - apiGroups: ["controlplane.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["kubeadmcontrolplanes","awsmanagedcontrolplanes","rosacontrolplanes"]
    operations: ["DELETE"]
contextAwareResources:
  - { apiVersion: cluster.x-k8s.io/v1alpha3, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1alpha4, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: MachinePool }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
hostCapabilities:
  - kubernetes/get_resource
  - kubernetes/list_resources_all
annotations:
  io.artifacthub.displayName: bulkhead teardown-order
  io.artifacthub.keywords: bulkhead, Cluster API
  io.artifacthub.resources: AWSCluster, AWSManagedCluster, AWSManagedControlPlane, AzureASOManagedCluster, AzureASOManagedControlPlane, AzureCluster, AzureManagedCluster, AzureManagedControlPlane, DevCluster, GCPCluster, GCPManagedCluster, GCPManagedControlPlane, HetznerCluster, KubeadmControlPlane, NutanixCluster, OpenStackCluster, ProxmoxCluster, ROSACluster, ROSAControlPlane, VSphereCluster
  io.kubewarden.policy.title: teardown-order
  io.kubewarden.policy.version: 0.1.0
  io.kubewarden.policy.description: "Refuses to delete a cluster's control plane or infrastructure ahead of its machines."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
