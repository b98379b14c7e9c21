about: A Seed has a Hetzner datacenter that names a network.
policy: hetzner-network
operation: CREATE
expect: allow
spares: [datacenter-without-network]
mentions: []
object:
  apiVersion: kubermatic.k8c.io/v1
  kind: Seed
  metadata:
    name: north
    namespace: kubermatic
  spec:
    kubeconfig:
      name: north-kubeconfig
      namespace: kubermatic
    datacenters:
      helsinki:
        spec:
          hetzner:
            datacenter: hel1-dc2
            network: north-net
