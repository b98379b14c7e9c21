about: The network name comes from a Secret key that contains only a line break.
policy: hetzner-network
operation: CREATE
expect: deny
mentions:
- is blank
- orchard-cloud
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
context:
- apiVersion: v1
  kind: Secret
  metadata:
    name: orchard-cloud
    namespace: kube-system
  type: Opaque
  data:
    network: Cg==
