about: A template change replaces machines in two Clusters, and `maxRolledClusters` allows two.
policy: class-patches
operation: UPDATE
expect: allow
spares: [class-rolls-clusters]
settings: {maxRolledClusters: 2}
object:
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
          templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachineTemplate, name: small-2}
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
