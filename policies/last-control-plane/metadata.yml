# Written by `make generate` from the declaration in src/lib.rs.
protocolVersion: v1
executionMode: kubewarden-wapc
policyType: kubernetes
mutating: false
backgroundAudit: false
rules:
  - apiGroups: ["cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["machines","clusters"]
    operations: ["DELETE"]
  - apiGroups: ["cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["clusters"]
    operations: ["UPDATE"]
  - apiGroups: ["controlplane.cluster.x-k8s.io"]
    apiVersions: ["*"]
    resources: ["kubeadmcontrolplanes","rke2controlplanes"]
    operations: ["UPDATE"]
  - apiGroups: ["provisioning.cattle.io"]
    apiVersions: ["*"]
    resources: ["clusters"]
    operations: ["UPDATE"]
contextAwareResources:
  - { apiVersion: cluster.x-k8s.io/v1alpha3, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1alpha4, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane }
  - { apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane }
  - { apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine }
  - { apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine }
  - { apiVersion: v1, kind: Node }
  - { apiVersion: rke.cattle.io/v1, kind: RKEControlPlane }
  - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition }
  - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole }
  - { apiVersion: discovery.k8s.io/v1, kind: EndpointSlice }
hostCapabilities:
  - kubernetes/can_i
  - kubernetes/get_resource
  - kubernetes/list_resources_all
  - kubernetes/list_resources_by_namespace
annotations:
  io.artifacthub.displayName: bulkhead last-control-plane
  io.artifacthub.keywords: bulkhead, Cluster API, Rancher
  io.artifacthub.resources: Cluster, KubeadmControlPlane, Machine, RKE2ControlPlane
  io.kubewarden.policy.title: last-control-plane
  io.kubewarden.policy.version: 0.3.0
  io.kubewarden.policy.description: "Refuses to remove a running cluster's last control-plane Machine or etcd pool, or the Cluster that hosts itself."
  io.kubewarden.policy.license: Apache-2.0
  io.kubewarden.policy.category: Cluster lifecycle
  io.kubewarden.policy.severity: high
