about: >-
  The selector uses all four valid operators: In, NotIn, Exists and DoesNotExist.
policy: broken-machine-set
operation: CREATE
expect: allow
spares:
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
        operator: In
        values:
        - batch
        - web
      - key: tier
        operator: NotIn
        values:
        - gold
      - key: pool
        operator: Exists
      - key: spot
        operator: DoesNotExist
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
