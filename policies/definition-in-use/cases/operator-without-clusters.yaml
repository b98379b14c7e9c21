about: The Cluster API operator's CRD for ControlPlaneProviders is deleted when no Cluster exists.
policy: definition-in-use
operation: DELETE
expect: allow
mentions: []
oldObject:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: controlplaneproviders.operator.cluster.x-k8s.io
  spec:
    group: operator.cluster.x-k8s.io
    scope: Namespaced
    names:
      kind: ControlPlaneProvider
      plural: controlplaneproviders
    versions:
    - name: v1alpha2
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-preserve-unknown-fields: true
context:
- apiVersion: operator.cluster.x-k8s.io/v1alpha2
  kind: ControlPlaneProvider
  metadata:
    name: kubeadm
    namespace: capi-kubeadm-control-plane-system
  spec:
    version: v1.2.0
spares:
- definition-holds-provider
