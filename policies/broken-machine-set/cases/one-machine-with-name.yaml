about: The Machine template sets `metadata.name`, but the MachineSet has only one replica.
policy: broken-machine-set
operation: CREATE
expect: allow
spares:
- named-machine-template
object:
  apiVersion: cluster.k8s.io/v1alpha1
  kind: MachineSet
  metadata:
    name: birch
    namespace: kube-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        pool: birch
    template:
      metadata:
        labels:
          pool: birch
        name: birch-node
      spec:
        providerSpec:
          value:
            cloudProvider: hetzner
            cloudProviderSpec:
              location: hel1
              networks:
              - orchard-net
              serverType: cx23
            operatingSystem: ubuntu
            operatingSystemSpec: {}
        versions:
          kubelet: 1.33.4
