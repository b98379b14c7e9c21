about: The controller creates a MachineSet with zero replicas and null timestamps.
policy: broken-machine-set
operation: CREATE
expect: allow
mentions: []
object:
  apiVersion: cluster.k8s.io/v1alpha1
  kind: MachineSet
  metadata:
    name: batch-6c9f7d
    namespace: kube-system
    ownerReferences:
    - apiVersion: cluster.k8s.io/v1alpha1
      kind: MachineDeployment
      name: batch
      uid: 30f27049-9ac1-5829-a17b-0d6e127ff7a2
      controller: true
  spec:
    replicas: 0
    selector:
      matchLabels:
        pool: batch-6c9f7d
    template:
      metadata:
        labels:
          pool: batch-6c9f7d
        creationTimestamp: null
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
          creationTimestamp: null
context:
- apiVersion: cluster.k8s.io/v1alpha1
  kind: MachineDeployment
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
user: system:serviceaccount:kube-system:machine-controller
spares:
- negative-replicas
- no-replicas
