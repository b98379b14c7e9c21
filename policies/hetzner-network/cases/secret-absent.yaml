about: The network name comes from a Secret that does not exist yet.
policy: hetzner-network
operation: CREATE
expect: warn
mentions:
- orchard-cloud
spares:
- no-network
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
              token:
                secretKeyRef:
                  namespace: kube-system
                  name: retired-token
                  key: token
              networks:
              - secretKeyRef:
                  namespace: kube-system
                  name: orchard-cloud
                  key: network
            operatingSystem: ubuntu
            operatingSystemSpec: {}
        versions:
          kubelet: 1.33.4
