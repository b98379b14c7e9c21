about: Public IPv4 and IPv6 are both turned off, but the MachineDeployment has a private network.
policy: hetzner-network
operation: CREATE
expect: allow
spares:
- no-address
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
              networks:
              - orchard-net
              assignPublicIPv4: false
              assignPublicIPv6: false
            operatingSystem: ubuntu
            operatingSystemSpec: {}
        versions:
          kubelet: 1.33.4
