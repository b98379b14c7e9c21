about: The only Cluster of the ClusterClass has a version that knows the new flag.
policy: node-bootstrap
operation: UPDATE
expect: allow
spares:
  - removed-flag
object:
  apiVersion: cluster.x-k8s.io/v1beta2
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
oldObject:
  apiVersion: cluster.x-k8s.io/v1beta2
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
context:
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
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: Cluster
    metadata:
      name: pear
      namespace: orchard
    spec:
      topology:
        classRef:
          name: standard
        version: v1.32.3
