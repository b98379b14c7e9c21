about: Flux tries the Cluster before it applies the same commit's templates.
policy: node-bootstrap
operation: UPDATE
expect: warn
mentions:
  - may-not-start
object:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: pear
    namespace: orchard
  spec:
    topology:
      classRef:
        name: standard
      version: v1.33.4
oldObject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata:
    name: pear
    namespace: orchard
  spec:
    topology:
      classRef:
        name: standard
      version: v1.32.3
context:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: ClusterClass
    metadata:
      name: standard
      namespace: orchard
    spec:
      infrastructure:
        templateRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: OpenStackClusterTemplate
          name: standard
      controlPlane:
        templateRef:
          apiVersion: controlplane.cluster.x-k8s.io/v1beta2
          kind: KubeadmControlPlaneTemplate
          name: standard
      patches:
        - name: cloud
          definitions:
            - selector:
                apiVersion: controlplane.cluster.x-k8s.io/v1beta2
                kind: KubeadmControlPlaneTemplate
                matchResources:
                  controlPlane: true
              jsonPatches:
                - op: add
                  path: /spec/template/spec/kubeadmConfigSpec/clusterConfiguration/apiServer/extraArgs/-
                  value:
                    name: cloud-provider
                    value: external
  - apiVersion: controlplane.cluster.x-k8s.io/v1beta2
    kind: KubeadmControlPlaneTemplate
    metadata:
      name: standard
      namespace: orchard
    spec:
      template:
        spec:
          kubeadmConfigSpec:
            clusterConfiguration:
              apiServer:
                extraArgs:
                  - name: profiling
                    value: 'false'
dryRun: true
