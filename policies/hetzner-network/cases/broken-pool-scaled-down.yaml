about: A MachineDeployment that already had a blank network is scaled to zero without a change to its template.
policy: hetzner-network
operation: UPDATE
expect: allow
spares: [blank-network, network-repaired-to-none]
mentions: []
object:
  apiVersion: cluster.k8s.io/v1alpha1
  kind: MachineDeployment
  metadata:
    name: birch
    namespace: kube-system
    uid: 32bbbd3f-28d3-507e-9e55-be537d1685c6
  spec:
    replicas: 0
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
context: []
