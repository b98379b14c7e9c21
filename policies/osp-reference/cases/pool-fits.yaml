about: The OperatingSystemProfile exists and supports the MachineDeployment's operating system and cloud provider.
policy: osp-reference
operation: CREATE
expect: allow
spares:
- profile-misfit
- profile-missing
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
            cloudProvider: openstack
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
