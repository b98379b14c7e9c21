about: The MachineSet's selector uses an operator that does not exist.
policy: broken-machine-set
operation: CREATE
expect: deny
mentions:
- invalid-selector-expression
object:
  apiVersion: cluster.k8s.io/v1alpha1
  kind: MachineSet
  metadata:
    name: batch
    namespace: kube-system
  spec:
    replicas: 2
    selector:
      matchExpressions:
      - key: pool
        operator: Equals
        values:
        - batch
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
