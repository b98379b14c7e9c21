about: The labels use a prefix, capital letters, an empty value and 63 characters, all of which are valid.
policy: broken-machine-set
operation: CREATE
expect: allow
spares:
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
        node.example.com/Pool_1: A.b-c_9
        spare: ''
        xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx: yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy
    template:
      metadata:
        labels:
          node.example.com/Pool_1: A.b-c_9
          spare: ''
          xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx: yyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyyy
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
