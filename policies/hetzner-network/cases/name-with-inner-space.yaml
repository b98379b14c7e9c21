about: The network name `null net` is valid, because inner spaces are allowed and the name is not exactly `null`.
policy: hetzner-network
operation: CREATE
expect: allow
spares:
- padded-network-name
- blank-network
object:
  apiVersion: cluster.k8s.io/v1alpha1
  kind: MachineDeployment
  metadata:
    name: birch
    namespace: kube-system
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
              location: hel1
              networks:
              - null net
              serverType: cx23
            operatingSystem: ubuntu
            operatingSystemSpec: {}
        versions:
          kubelet: 1.33.4
