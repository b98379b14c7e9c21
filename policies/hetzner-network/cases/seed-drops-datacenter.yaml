about: An update of a Seed removes a whole datacenter, not just its network.
policy: hetzner-network
operation: UPDATE
expect: allow
spares:
- datacenter-network-removed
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
    datacenters: {}
oldObject:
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
