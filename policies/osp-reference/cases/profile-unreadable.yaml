about: A failed look-up is not a missing profile.
policy: osp-reference
operation: CREATE
expect: warn
spares:
- profile-missing
failures:
  OperatingSystemProfile: forbidden
object:
  apiVersion: cluster.k8s.io/v1alpha1
  kind: MachineDeployment
  metadata:
    name: batch-pool
    namespace: kube-system
    annotations:
      k8c.io/operating-system-profile: edge-workers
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
            cloudProvider: hetzner
            cloudProviderSpec: {}
            operatingSystem: ubuntu
            operatingSystemSpec: {}
context:
- apiVersion: operatingsystemmanager.k8c.io/v1alpha1
  kind: OperatingSystemProfile
  metadata:
    name: edge-workers
    namespace: kube-system
  spec:
    osName: ubuntu
    osVersion: '24.04'
    version: v1.0.0
    provisioningUtility: cloud-init
    supportedCloudProviders:
    - name: openstack
    bootstrapConfig: {}
    provisioningConfig: {}
