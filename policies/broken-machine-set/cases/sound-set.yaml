about: A hand-written MachineSet has replicas, a selector that matches its template and a valid `deletePolicy`.
policy: broken-machine-set
operation: CREATE
expect: allow
mentions: []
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
        metadata:
          labels:
            fast-disk: 'true'
        taints:
        - key: batch
          effect: NoSchedule
    deletePolicy: Oldest
spares:
- no-replicas
- empty-selector
- selector-misses-template
- unknown-delete-policy
