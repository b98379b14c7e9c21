about: The Machine template has the label value `ops/east`, which is invalid because of its slash.
policy: broken-machine-set
operation: CREATE
expect: deny
mentions:
- labels.team
- invalid-label
object:
  apiVersion: cluster.k8s.io/v1alpha1
  kind: MachineSet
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
          team: ops/east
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
