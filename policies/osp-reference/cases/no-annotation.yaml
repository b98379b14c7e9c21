about: A pool without the annotation is given a default profile by the webhook or is not handled by the controller at all.
policy: osp-reference
operation: CREATE
expect: allow
spares: [profile-missing]
mentions: []
object:
  apiVersion: cluster.k8s.io/v1alpha1
  kind: MachineDeployment
  metadata:
    name: batch-pool
    namespace: kube-system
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
