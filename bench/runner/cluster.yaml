# One cluster of the generated fleet. src/cli.rs fills in the words in capitals.
apiVersion: v1
kind: Secret
metadata:
  name: NAME
  namespace: TEAM
  labels:
    cluster.x-k8s.io/cluster-name: NAME
    app.kubernetes.io/part-of: fleet
stringData:
  credentials: not-a-real-password
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: NAME
  namespace: TEAM
  labels:
    cluster.x-k8s.io/cluster-name: NAME
    app.kubernetes.io/part-of: fleet
spec:
  clusterNetwork:
    serviceDomain: cluster.local
    pods:
      cidrBlocks: [172.20.0.0/16]
    services:
      cidrBlocks: [172.19.0.0/16]
  controlPlaneRef:
    apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: KubeadmControlPlane
    name: NAME
  infrastructureRef:
    apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
    kind: NutanixCluster
    name: NAME
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: NutanixCluster
metadata:
  name: NAME
  namespace: TEAM
  labels:
    cluster.x-k8s.io/cluster-name: NAME
    app.kubernetes.io/part-of: fleet
spec:
  controlPlaneEndpoint:
    host: NAME.example.com
    port: 6443
  prismCentral:
    address: prism.example.com
    port: 9440
    credentialRef:
      kind: Secret
      name: NAME
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata:
  name: NAME
  namespace: TEAM
  labels:
    cluster.x-k8s.io/cluster-name: NAME
    app.kubernetes.io/part-of: fleet
spec:
  replicas: 3
  version: v1.31.4
  machineTemplate:
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: NutanixMachineTemplate
      name: NAME-control-plane
  kubeadmConfigSpec:
    joinConfiguration:
      nodeRegistration:
        kubeletExtraArgs:
          cloud-provider: external
          eviction-hard: nodefs.available<10%,imagefs.available<15%,memory.available<100Mi
    preKubeadmCommands:
      - hostnamectl set-hostname "{{ ds.meta_data.hostname }}"
      - /opt/bin/tune.sh
    users:
      - name: operator
        lockPassword: true
        sudo: ALL=(ALL) NOPASSWD:ALL
    files:
      - path: /opt/bin/tune.sh
        owner: root:root
        permissions: "0755"
        content: |
            SCRIPT
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: NutanixMachineTemplate
metadata:
  name: NAME-control-plane
  namespace: TEAM
  labels:
    cluster.x-k8s.io/cluster-name: NAME
    app.kubernetes.io/part-of: fleet
spec:
  template:
    spec:
      bootType: legacy
      vcpuSockets: 4
      vcpusPerSocket: 1
      memorySize: 8Gi
      systemDiskSize: 40Gi
      cluster:
        type: name
        name: pe-1
      subnet:
        - type: name
          name: nodes
      image:
        type: name
        name: rocky-9-kube-v1.31.4
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: NutanixMachineTemplate
metadata:
  name: NAME-workers
  namespace: TEAM
  labels:
    cluster.x-k8s.io/cluster-name: NAME
    app.kubernetes.io/part-of: fleet
spec:
  template:
    spec:
      bootType: legacy
      vcpuSockets: 4
      vcpusPerSocket: 1
      memorySize: 8Gi
      systemDiskSize: 40Gi
      cluster:
        type: name
        name: pe-1
      subnet:
        - type: name
          name: nodes
      image:
        type: name
        name: rocky-9-kube-v1.31.4
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
kind: KubeadmConfigTemplate
metadata:
  name: NAME-workers
  namespace: TEAM
  labels:
    cluster.x-k8s.io/cluster-name: NAME
    app.kubernetes.io/part-of: fleet
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration:
          kubeletExtraArgs:
            cloud-provider: external
            eviction-hard: nodefs.available<10%,imagefs.available<15%,memory.available<100Mi
      preKubeadmCommands:
        - hostnamectl set-hostname "{{ ds.meta_data.hostname }}"
        - /opt/bin/tune.sh
      users:
        - name: operator
          lockPassword: true
          sudo: ALL=(ALL) NOPASSWD:ALL
      files:
        - path: /opt/bin/tune.sh
          owner: root:root
          permissions: "0755"
          content: |
            SCRIPT
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: NAME-workers
  namespace: TEAM
  labels:
    cluster.x-k8s.io/cluster-name: NAME
    app.kubernetes.io/part-of: fleet
spec:
  clusterName: NAME
  replicas: 5
  selector:
    matchLabels:
      cluster.x-k8s.io/deployment-name: NAME-workers
  template:
    metadata:
      labels:
        cluster.x-k8s.io/deployment-name: NAME-workers
    spec:
      clusterName: NAME
      version: v1.31.4
      bootstrap:
        configRef:
          apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
          kind: KubeadmConfigTemplate
          name: NAME-workers
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: NutanixMachineTemplate
        name: NAME-workers
---
apiVersion: addons.cluster.x-k8s.io/v1beta1
kind: ClusterResourceSetBinding
metadata:
  name: BINDING
  namespace: TEAM
  labels:
    cluster.x-k8s.io/cluster-name: NAME
    app.kubernetes.io/part-of: fleet
spec:
  clusterName: LINK
  bindings:
    - clusterResourceSetName: cni
---
apiVersion: cluster.k8s.io/v1alpha1
kind: MachineDeployment
metadata:
  name: NAME-edge
  namespace: TEAM
  labels:
    cluster.x-k8s.io/cluster-name: NAME
    app.kubernetes.io/part-of: fleet
spec:
  replicas: 2
  selector:
    matchLabels:
      pool: NAME-edge
  template:
    metadata:
      labels:
        pool: NAME-edge
    spec:
      versions:
        kubelet: 1.31.4
      providerSpec:
        value:
          cloudProvider: hetzner
          operatingSystem: ubuntu
          cloudProviderSpec:
            serverType: cx23
            location: hel1
            networks:
              - NETWORK
