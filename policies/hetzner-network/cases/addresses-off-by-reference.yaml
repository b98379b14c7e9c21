about: A flag can come from a ConfigMap too.
policy: hetzner-network
operation: CREATE
expect: deny
mentions:
- assignPublicIPv6
object:
  apiVersion: cluster.k8s.io/v1alpha1
  kind: MachineSet
  metadata:
    name: birch
    namespace: kube-system
    uid: 35634d21-89b7-5145-98d4-8a54b39266b3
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
              networks: []
              assignPublicIPv4: false
              assignPublicIPv6:
                configMapKeyRef:
                  namespace: kube-system
                  name: orchard-settings
                  key: v6
            operatingSystem: ubuntu
            operatingSystemSpec: {}
        versions:
          kubelet: 1.33.4
context:
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: orchard-settings
    namespace: kube-system
  data:
    network: orchard-net
    v6: '0'
