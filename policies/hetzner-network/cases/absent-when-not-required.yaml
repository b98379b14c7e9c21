about: The MachineDeployment's `networks` is null, and `requireNetwork` is set to `false`.
policy: hetzner-network
operation: CREATE
expect: allow
spares: [no-network, no-address]
mentions: []
settings:
  requireNetwork: false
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
              networks: null
              assignPublicIPv4: null
              assignPublicIPv6: null
            operatingSystem: ubuntu
            operatingSystemSpec: {}
        versions:
          kubelet: 1.33.4
context: []
