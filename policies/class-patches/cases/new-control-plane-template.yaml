about: >-
  A ClusterClass with two running Clusters switches to a different control plane template, while `maxRolledClusters`
  is 1.
policy: class-patches
operation: UPDATE
expect: warn
mentions: [control plane, class-rolls-clusters]
settings: {maxRolledClusters: 1}
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  metadata: {name: standard, namespace: fleet}
  spec:
    infrastructure:
      templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSClusterTemplate, name: standard}
    controlPlane:
      templateRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: next}
    workers:
      machineDeployments:
      - class: worker
        bootstrap:
          templateRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, name: join}
        infrastructure:
          templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachineTemplate, name: small-1}
oldObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  metadata: {name: standard, namespace: fleet}
  spec:
    infrastructure:
      templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSClusterTemplate, name: standard}
    controlPlane:
      templateRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: standard}
    workers:
      machineDeployments:
      - class: worker
        bootstrap:
          templateRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, name: join}
        infrastructure:
          templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachineTemplate, name: small-1}
context:
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: alder, namespace: fleet}
  spec:
    topology:
      classRef: {name: standard}
      version: v1.33.2
      workers:
        machineDeployments:
        - {class: worker, name: web, replicas: 3}
  status:
    initialization: {controlPlaneInitialized: true}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: birch, namespace: fleet}
  spec:
    topology:
      classRef: {name: standard}
      version: v1.33.2
      workers:
        machineDeployments:
        - {class: worker, name: web, replicas: 3}
  status:
    initialization: {controlPlaneInitialized: true}
