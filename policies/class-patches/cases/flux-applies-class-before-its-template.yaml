about: >-
  Flux updates a ClusterClass that is in use with a patch below `ntp`, before it adds `ntp` to the patched template.
policy: class-patches
operation: UPDATE
expect: warn
mentions: [Flux Kustomization, orchard/pear]
spares: [patch-path-missing, class-breaks-cluster]
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  metadata:
    name: pome
    namespace: orchard
    labels: {kustomize.toolkit.fluxcd.io/name: fleet, kustomize.toolkit.fluxcd.io/namespace: flux-system}
  spec:
    infrastructure:
      templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevClusterTemplate, name: pome}
    controlPlane:
      templateRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: pome}
    workers:
      machineDeployments:
      - class: general
        bootstrap:
          templateRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, name: pome}
        infrastructure:
          templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevMachineTemplate, name: pome}
    patches:
    - name: clock
      definitions:
      - selector:
          apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
          kind: KubeadmConfigTemplate
          matchResources:
            machineDeploymentClass:
              names: [general]
        jsonPatches:
        - op: add
          path: /spec/template/spec/ntp/servers
          value: [time.orchard.example]
oldObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  metadata:
    name: pome
    namespace: orchard
    labels: {kustomize.toolkit.fluxcd.io/name: fleet, kustomize.toolkit.fluxcd.io/namespace: flux-system}
  spec:
    infrastructure:
      templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevClusterTemplate, name: pome}
    controlPlane:
      templateRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: pome}
    workers:
      machineDeployments:
      - class: general
        bootstrap:
          templateRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, name: pome}
        infrastructure:
          templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevMachineTemplate, name: pome}
context:
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfigTemplate
  metadata:
    name: pome
    namespace: orchard
    uid: 8d1f6c0e-7b39-4c7a-8f0b-2f6a9d3e4b11
    labels: {kustomize.toolkit.fluxcd.io/name: fleet, kustomize.toolkit.fluxcd.io/namespace: flux-system}
  spec:
    template:
      spec: {format: cloud-config}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: pear, namespace: orchard}
  spec:
    topology:
      classRef: {name: pome}
      version: v1.33.2
      workers:
        machineDeployments:
        - {class: general, name: web}
