about: Flux sends the template first, and the same commit may take the pool back to an older version.
policy: node-bootstrap
operation: UPDATE
expect: warn
mentions:
  - may-not-start
object:
  apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfigTemplate
  metadata:
    name: pear-web
    namespace: orchard
    labels:
      kustomize.toolkit.fluxcd.io/name: pear
      kustomize.toolkit.fluxcd.io/namespace: flux-system
  spec:
    template:
      spec:
        joinConfiguration:
          nodeRegistration:
            kubeletExtraArgs:
              - name: cloud-config
                value: /etc/kubernetes/cloud.conf
              - name: cloud-provider
                value: external
oldObject:
  apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfigTemplate
  metadata:
    name: pear-web
    namespace: orchard
    labels:
      kustomize.toolkit.fluxcd.io/name: pear
      kustomize.toolkit.fluxcd.io/namespace: flux-system
  spec:
    template:
      spec:
        joinConfiguration:
          nodeRegistration:
            kubeletExtraArgs:
              - name: cloud-provider
                value: external
context:
  - apiVersion: cluster.x-k8s.io/v1beta2
    kind: MachineDeployment
    metadata:
      name: pear-web
      namespace: orchard
      labels:
        kustomize.toolkit.fluxcd.io/name: pear
        kustomize.toolkit.fluxcd.io/namespace: flux-system
    spec:
      clusterName: pear
      replicas: 2
      selector:
        matchLabels:
          cluster.x-k8s.io/deployment-name: pear-web
      template:
        metadata:
          labels:
            cluster.x-k8s.io/deployment-name: pear-web
        spec:
          clusterName: pear
          version: v1.34.3
          bootstrap:
            configRef:
              apiGroup: bootstrap.cluster.x-k8s.io
              kind: KubeadmConfigTemplate
              name: pear-web
          infrastructureRef:
            apiGroup: infrastructure.cluster.x-k8s.io
            kind: OpenStackMachineTemplate
            name: pear-web
