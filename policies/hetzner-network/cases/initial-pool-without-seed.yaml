about: A Cluster's initial MachineDeployment names no network, and no Seed defines the Cluster's datacenter.
policy: hetzner-network
operation: CREATE
expect: warn
mentions:
- helsinki
spares:
- no-network
settings:
  requireNetwork: true
object:
  apiVersion: kubermatic.k8c.io/v1
  kind: Cluster
  metadata:
    name: q7m2xw9d4t
    uid: aa181b69-fd81-55a8-a0ae-281d71ba54f5
    annotations:
      kubermatic.io/initial-machinedeployment-request: '{"apiVersion":"cluster.k8s.io/v1alpha1","kind":"MachineDeployment","metadata":{"name":"birch","namespace":"kube-system"},"spec":{"replicas":2,"selector":{"matchLabels":{"pool":"birch"}},"template":{"metadata":{"labels":{"pool":"birch"}},"spec":{"providerSpec":{"value":{"cloudProvider":"hetzner","cloudProviderSpec":{"serverType":"cx23"},"operatingSystem":"ubuntu","operatingSystemSpec":{}}},"versions":{"kubelet":"1.33.4"}}}}}'
  spec:
    humanReadableName: orchard
    version: 1.33.4
    exposeStrategy: Tunneling
    cloud:
      dc: helsinki
      providerName: hetzner
      hetzner: {}
    clusterNetwork:
      dnsDomain: cluster.local
      proxyMode: iptables
      pods:
        cidrBlocks:
        - 172.25.0.0/16
      services:
        cidrBlocks:
        - 10.240.16.0/20
