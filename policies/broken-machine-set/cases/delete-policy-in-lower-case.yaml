about: The MachineSet's `deletePolicy` is `oldest` instead of `Oldest`.
policy: broken-machine-set
operation: CREATE
expect: deny
mentions:
- spec.deletePolicy
object:
  apiVersion: cluster.k8s.io/v1alpha1
  kind: MachineSet
  metadata:
    name: batch
    namespace: kube-system
  spec:
    replicas: 2
    selector:
      matchLabels:
        pool: batch
    template:
      metadata:
        labels:
          pool: batch
      spec:
        versions:
          kubelet: 1.33.4
        providerSpec:
          value:
            cloudProvider: openstack
            operatingSystem: ubuntu
            cloudProviderSpec:
              flavor: m1.large
              image: ubuntu-24.04
    deletePolicy: oldest
