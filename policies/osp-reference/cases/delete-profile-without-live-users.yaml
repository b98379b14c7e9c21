about: >-
  An OperatingSystemProfile is deleted while one MachineDeployment that names it is terminating and the other uses a
  profile in another namespace.
policy: osp-reference
operation: DELETE
expect: allow
spares: [profile-in-use]
mentions: []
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
      deletionTimestamp: '2026-09-01T08:00:00Z'
      finalizers:
        - kubermatic.io/cleanup-operating-system-configs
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
        k8c.io/operating-system-profile: edge-workers
        k8c.io/operating-system-profile-namespace: node-profiles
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
              cloudProvider: openstack
              cloudProviderSpec: {}
              operatingSystem: ubuntu
              operatingSystemSpec: {}
  - apiVersion: operatingsystemmanager.k8c.io/v1alpha1
    kind: OperatingSystemProfile
    metadata:
      name: edge-workers
      namespace: node-profiles
    spec:
      osName: ubuntu
      osVersion: '24.04'
      version: v1.0.0
      provisioningUtility: cloud-init
      supportedCloudProviders:
        - name: openstack
      bootstrapConfig: {}
      provisioningConfig: {}
