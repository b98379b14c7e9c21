selects-no-cluster:
  why: >-
    An add-on whose selector matches no Cluster is never installed, and nothing reports an error. If it is the CNI,
    the nodes never become ready.
  limits: >-
    The rule compares a ClusterResourceSet or a HelmChartProxy with the Clusters in its namespace, and reports nothing
    if the files contain no Cluster in that namespace. It also reports nothing if the add-on is one of several
    alternatives, such as `cni: calico` and `cni: cilium`, or if a chart may contain further Clusters.
  releases: Based on the source of Cluster API at commit ae7ff047db and of its Helm add-on provider at commit 8c58141.
  refused:
    about: The Cluster's label is misspelt, so the ClusterResourceSet's selector does not match it.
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
      default/shop, so it installs nothing. Give the Cluster the labels that the selector asks for, or correct the
      selector.
  accepted:
    about: The Cluster has the label that the ClusterResourceSet selects.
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
    If the control plane endpoint is inside the machines' address range, a machine can be assigned the same address.
    Two hosts then answer at that address, and the API server cannot be reached reliably.
  limits: >-
    The machines' addresses are those of a ProxmoxCluster, or of an in-cluster IP pool that a machine template names,
    without that pool's excluded addresses. Subnets that a cloud allocates are not compared.
  releases: >-
    Cluster API's in-cluster IPAM provider and the Proxmox provider. At commit 38e3ded, the Proxmox provider's webhook
    also refuses such an endpoint, except in `zoneConfig`.
  refused:
    about: The control plane endpoint is inside the address range for the machines.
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
    about: The control plane endpoint is outside the address range for the machines.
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
    If the pod or service CIDR overlaps the machines' addresses, Pods or Services get addresses that machines also
    have, so traffic for a node can go to the wrong place. The creation of such a cluster can hang, and its ranges
    cannot be changed afterwards.
  limits: >-
    The machines' addresses are those of a ProxmoxCluster, or of an in-cluster IP pool that a machine template names,
    without that pool's excluded addresses. Subnets that a cloud allocates are not compared.
  reports:
    - https://github.com/aws/eks-anywhere/issues/3466
  releases: >-
    Cluster API with the in-cluster IPAM provider or the Proxmox provider. At commit ae7ff047db, Cluster API's webhook
    checks only the syntax of a CIDR.
  refused:
    about: The pod CIDR contains some of the machines' addresses.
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
    about: The pod CIDR does not overlap the machines' network.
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
    Helm gives a subchart only the values under the subchart's name, and ignores other values without an error. The
    cluster is then built from the subchart's defaults.
  limits: >-
    The subchart must be a known cluster chart, or be in the repository and have the misplaced key among its default
    values. The rule reports nothing if the outer chart's templates may read the value.
  releases: Helm. The affected releases are not recorded.
  refused:
    about: >-
      `kubernetesVersion` is at the top level of the Helm values, where the subchart does not see it.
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
    about: >-
      `kubernetesVersion` is under the subchart's name in the Helm values.
    files:
      - *values-not-read-shop-Chart
      - name: shop/values.yaml
        text: |
          openstack-cluster:
            kubernetesVersion: 1.33.2
    command: bulkhead check shop --allow-empty
