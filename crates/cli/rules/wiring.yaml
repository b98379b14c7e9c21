selects-no-cluster:
  why: >-
    An add-on whose selector matches no Cluster is never installed, and nothing reports an error. If it is the CNI,
    the nodes never become ready.
  limits: >-
    The rule compares a ClusterResourceSet or a HelmChartProxy with the Clusters in its namespace, and is silent if
    the files hold none. It is also silent for one of several alternatives, such as `cni: calico` beside `cni:
    cilium`, and where a chart may hold further Clusters.
  releases: Cluster API, which was read at commit ae7ff047db, and its Helm add-on provider, at commit 8c58141.
  refused:
    about: The Cluster's label is misspelt.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop, labels: {cni: cillium}}
          ---
          apiVersion: addons.cluster.x-k8s.io/v1beta2
          kind: ClusterResourceSet
          metadata: {name: cilium}
          spec:
            clusterSelector: {matchLabels: {cni: cilium}}
    command: bulkhead check cluster.yaml
    message: >-
      spec.clusterSelector: ClusterResourceSet default/cilium selects no Cluster in its namespace, such as Cluster
      default/shop, so none gets what it installs. Give the Cluster the labels that the selector asks for, or correct
      the selector.
  accepted:
    about: The Cluster has the label that the selector wants.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop, labels: {cni: cilium}}
          ---
          apiVersion: addons.cluster.x-k8s.io/v1beta2
          kind: ClusterResourceSet
          metadata: {name: cilium}
          spec:
            clusterSelector: {matchLabels: {cni: cilium}}
    command: bulkhead check cluster.yaml

endpoint-in-machine-pool:
  why: >-
    The endpoint's address can be handed to a machine as its own. Two hosts then answer at that address, and the API
    server cannot be reached reliably.
  limits: >-
    The machines' addresses are those of a ProxmoxCluster, or of an in-cluster IP pool that a machine template names,
    less its excluded addresses. Subnets that a cloud allocates are not compared.
  releases: >-
    Cluster API's in-cluster IPAM provider and the Proxmox provider. At commit 38e3ded, Proxmox's own webhook refuses
    this too, except in `zoneConfig`.
  refused:
    about: The endpoint is one of the machines' addresses.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          spec:
            infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: ProxmoxCluster, name: shop}
          ---
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
          kind: ProxmoxCluster
          metadata: {name: shop}
          spec:
            controlPlaneEndpoint: {host: 192.0.2.20, port: 6443}
            ipv4Config: {addresses: [192.0.2.10-192.0.2.50], prefix: 24}
    command: bulkhead check cluster.yaml
    message: >-
      spec.controlPlaneEndpoint.host: ProxmoxCluster default/shop may give a machine the address 192.0.2.20, which is
      the control plane endpoint. Choose an endpoint outside those addresses, or exclude it there.
  accepted:
    about: The endpoint is below the machines' addresses.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          spec:
            infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: ProxmoxCluster, name: shop}
          ---
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
          kind: ProxmoxCluster
          metadata: {name: shop}
          spec:
            controlPlaneEndpoint: {host: 192.0.2.5, port: 6443}
            ipv4Config: {addresses: [192.0.2.10-192.0.2.50], prefix: 24}
    command: bulkhead check cluster.yaml

machines-in-cluster-range:
  why: >-
    Pods or Services get addresses that machines have too, so traffic for a node can go to the wrong place. The
    creation of such a cluster can hang, and its ranges cannot be changed afterwards.
  limits: >-
    The machines' addresses are those of a ProxmoxCluster, or of an in-cluster IP pool that a machine template names,
    less its excluded addresses. Subnets that a cloud allocates are not compared.
  reports:
    - https://github.com/aws/eks-anywhere/issues/3466
  releases: >-
    Cluster API with the in-cluster IPAM provider or the Proxmox provider. At commit ae7ff047db its webhook checks
    only the syntax of a range.
  refused:
    about: The pod range holds some of the machines' addresses.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          spec:
            infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: ProxmoxCluster, name: shop}
            clusterNetwork: {pods: {cidrBlocks: [192.0.2.32/27]}}
          ---
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
          kind: ProxmoxCluster
          metadata: {name: shop}
          spec:
            controlPlaneEndpoint: {host: 192.0.2.5, port: 6443}
            ipv4Config: {addresses: [192.0.2.10-192.0.2.50], prefix: 24}
    command: bulkhead check cluster.yaml
    message: >-
      spec.clusterNetwork.pods.cidrBlocks[0]: ProxmoxCluster default/shop gives machines 192.0.2.32-192.0.2.50, which
      Cluster default/shop also gives to pods or services, so nodes may not reach each other. Choose a range outside the
      nodes' network.
  accepted:
    about: The pod range is apart from the machines' network.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          spec:
            infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: ProxmoxCluster, name: shop}
            clusterNetwork: {pods: {cidrBlocks: [10.244.0.0/16]}}
          ---
          apiVersion: infrastructure.cluster.x-k8s.io/v1alpha2
          kind: ProxmoxCluster
          metadata: {name: shop}
          spec:
            controlPlaneEndpoint: {host: 192.0.2.5, port: 6443}
            ipv4Config: {addresses: [192.0.2.10-192.0.2.50], prefix: 24}
    command: bulkhead check cluster.yaml

values-not-read:
  why: >-
    Helm gives a subchart only the values under its name, and ignores the others without an error. The cluster is then
    built from the subchart's defaults.
  limits: >-
    The subchart must be a known cluster chart, or be in the repository and have that key among its defaults. The rule
    is silent if the outer chart's templates may read the value.
  releases: Helm. No range of releases is recorded.
  refused:
    about: The version is at the top of the values, where the subchart does not see it.
    files:
      - &values-not-read-shop-Chart
        name: shop/Chart.yaml
        text: |
          apiVersion: v2
          name: shop
          version: 1.0.0
          dependencies:
            - {name: openstack-cluster, version: 1.0.0, repository: https://charts.example}
      - name: shop/values.yaml
        text: |
          kubernetesVersion: 1.33.2
    command: bulkhead check shop --allow-empty
    message: >-
      the chart does not read "kubernetesVersion" at the top of its values, and its subchart gets only what is under
      "openstack-cluster". Indent those values under "openstack-cluster".
  accepted:
    about: The version is under the subchart's name.
    files:
      - *values-not-read-shop-Chart
      - name: shop/values.yaml
        text: |
          openstack-cluster:
            kubernetesVersion: 1.33.2
    command: bulkhead check shop --allow-empty
