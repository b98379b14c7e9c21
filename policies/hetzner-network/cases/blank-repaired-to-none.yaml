about: An update removes a blank entry from `networks` and leaves no network.
policy: hetzner-network
operation: UPDATE
expect: warn
mentions:
- no network
spares:
- no-network
- network-removed
object:
  apiVersion: cluster.k8s.io/v1alpha1
  kind: MachineDeployment
  metadata:
    name: birch
    namespace: kube-system
    uid: 32bbbd3f-28d3-507e-9e55-be537d1685c6
  spec:
    replicas: 2
    selector:
      matchLabels:
        pool: birch
    template:
      metadata:
        labels:
          pool: birch
      spec:
        providerSpec:
          value:
            cloudProvider: hetzner
            cloudProviderSpec:
              serverType: cx23
              location: hel1
              networks: []
            operatingSystem: ubuntu
            operatingSystemSpec: {}
        versions:
          kubelet: 1.33.4
oldObject:
  apiVersion: cluster.k8s.io/v1alpha1
  kind: MachineDeployment
  metadata:
    name: birch
    namespace: kube-system
    uid: 32bbbd3f-28d3-507e-9e55-be537d1685c6
  spec:
    replicas: 2
    selector:
      matchLabels:
        pool: birch
    template:
      metadata:
        labels:
          pool: birch
      spec:
        providerSpec:
          value:
            cloudProvider: hetzner
            cloudProviderSpec:
              serverType: cx23
              location: hel1
              networks:
              - ''
            operatingSystem: ubuntu
            operatingSystemSpec: {}
        versions:
          kubelet: 1.33.4
