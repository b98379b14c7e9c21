about: >-
  An update removes a cloud provider from an OperatingSystemProfile, and none of the profile's MachineDeployments uses
  that provider.
policy: osp-reference
operation: UPDATE
expect: allow
spares: [profile-no-longer-fits]
mentions: []
object:
  apiVersion: operatingsystemmanager.k8c.io/v1alpha1
  kind: OperatingSystemProfile
  metadata:
    name: edge-workers
    namespace: kube-system
  spec:
    osName: ubuntu
    osVersion: '24.04'
    version: v2.0.0
    provisioningUtility: cloud-init
    supportedCloudProviders:
      - name: openstack
    bootstrapConfig: {}
    provisioningConfig: {}
oldObject:
  apiVersion: operatingsystemmanager.k8c.io/v1alpha1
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
      - name: aws
      - name: openstack
    bootstrapConfig: {}
    provisioningConfig: {}
context:
  - apiVersion: cluster.k8s.io/v1alpha1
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
  - apiVersion: cluster.k8s.io/v1alpha1
    kind: MachineDeployment
    metadata:
      name: web-pool
      namespace: kube-system
      annotations:
        k8c.io/operating-system-profile: osp-ubuntu
    spec:
      replicas: 2
      selector:
        matchLabels:
          pool: web-pool
      template:
        metadata:
          labels:
            pool: web-pool
        spec:
          versions:
            kubelet: 1.34.1
          providerSpec:
            value:
              cloudProvider: aws
              cloudProviderSpec: {}
              operatingSystem: ubuntu
              operatingSystemSpec: {}
