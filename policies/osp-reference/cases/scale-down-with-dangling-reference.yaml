about: The reference was already broken and this update leaves it alone, so the pool can still be drained.
policy: osp-reference
operation: UPDATE
expect: allow
spares: [profile-missing]
mentions: []
object:
  apiVersion: cluster.k8s.io/v1alpha1
  kind: MachineDeployment
  metadata:
    name: batch-pool
    namespace: kube-system
    annotations:
      k8c.io/operating-system-profile: retired
  spec:
    replicas: 0
    selector:
      matchLabels:
        pool: batch-pool
    template:
      metadata:
        labels:
          pool: batch-pool
      spec:
        versions:
          kubelet: 1.34.1
        providerSpec:
          value:
            cloudProvider: openstack
            cloudProviderSpec: {}
            operatingSystem: ubuntu
            operatingSystemSpec: {}
oldObject:
  apiVersion: cluster.k8s.io/v1alpha1
  kind: MachineDeployment
  metadata:
    name: batch-pool
    namespace: kube-system
    annotations:
      k8c.io/operating-system-profile: retired
  spec:
    replicas: 2
    selector:
      matchLabels:
        pool: batch-pool
    template:
      metadata:
        labels:
          pool: batch-pool
      spec:
        versions:
          kubelet: 1.34.1
        providerSpec:
          value:
            cloudProvider: openstack
            cloudProviderSpec: {}
            operatingSystem: ubuntu
            operatingSystemSpec: {}
context: []
