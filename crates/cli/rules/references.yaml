target-removed:
  why: >-
    The sync deletes an object that another still names. The controller of the object that stays then fails on it, and
    can no longer create, scale or upgrade what it manages.
  limits: >-
    Where an admission policy knows that the object is needed, that policy's rule reports it instead. An object in a
    file that bulkhead could not read is never counted as deleted. The skip annotation must already be in the base.
  releases: Any release of Cluster API and its providers. The rule compares only the files.
  refused:
    about: The change removes a Cluster, and leaves its MachineDeployment.
    files:
      - &target-removed-before
        name: before.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          ---
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: MachineDeployment
          metadata: {name: web}
          spec:
            clusterName: shop
            replicas: 3
            template:
              spec:
                version: v1.33.2
      - name: after.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: MachineDeployment
          metadata: {name: web}
          spec:
            clusterName: shop
            replicas: 3
            template:
              spec:
                version: v1.33.2
    command: bulkhead check after.yaml --base before.yaml
    message: >-
      MachineDeployment default/web stays in the tree and still names this. Keep it, or in the same change remove what
      names it or point that elsewhere.
  accepted:
    about: The change removes the MachineDeployment, which nothing names.
    files:
      - *target-removed-before
      - name: after.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
    command: bulkhead check after.yaml --base before.yaml

reference-broken:
  why: >-
    Cluster API accepts a reference to an object that does not exist, and waits for it. A reference that worked and
    now just misses its target is almost certainly a typing error.
  limits: >-
    A near miss has a name that is one or two keystrokes away, another kind, or another namespace. The references that
    are followed are those to templates, infrastructure, control planes, bootstrap configurations, ClusterClasses and
    their worker classes, credentials and `clusterName`.
  releases: Any release of Cluster API and its providers. The rule compares only the files.
  refused:
    about: The change misspells the name of the Cluster's infrastructure.
    files:
      - &reference-broken-before
        name: before.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          spec:
            infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: shop}
          ---
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSCluster
          metadata: {name: shop}
          spec:
            region: eu-west-1
      - name: after.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          spec:
            infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: shpo}
          ---
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSCluster
          metadata: {name: shop}
          spec:
            region: eu-west-1
    command: bulkhead check after.yaml --base before.yaml
    message: >-
      spec.infrastructureRef.name: this reference held before the change, but AWSCluster default/shpo is not in the
      input. Did you mean AWSCluster default/shop? If the target is kept elsewhere, give it with --context or --cluster.
  accepted:
    about: The change adds a label, and the reference still holds.
    files:
      - *reference-broken-before
      - name: after.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop, labels: {team: web}}
          spec:
            infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: shop}
          ---
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSCluster
          metadata: {name: shop}
          spec:
            region: eu-west-1
    command: bulkhead check after.yaml --base before.yaml

target-missing:
  why: >-
    The controller waits for an object that may never come, and admission cannot object because objects arrive in any
    order. This is only a warning, because the object may be kept elsewhere.
  limits: >-
    Secrets, ConfigMaps, identities and ClusterClasses are often kept elsewhere, so their absence is reported only if
    there is a near miss or `--cluster` confirms it. Kubermatic's stock OperatingSystemProfiles are taken to exist. A
    SealedSecret or an ExternalSecret stands for its Secret. A Secret that a ClusterClass's template names is needed
    beside each of its Clusters, unless a patch writes that field.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/2751
  releases: Any release of Cluster API and its providers. The rule compares only the files.
  refused:
    about: The Cluster names an AWSCluster that the files do not hold.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          spec:
            infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: shop}
    command: bulkhead check cluster.yaml
    message: >-
      spec.infrastructureRef.name: AWSCluster default/shop is not in the input. Check the name, or add it. If it is kept
      elsewhere, give it with --context or --cluster.
  accepted:
    about: The files hold the AWSCluster too.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          spec:
            infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSCluster, name: shop}
          ---
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSCluster
          metadata: {name: shop}
          spec:
            region: eu-west-1
    command: bulkhead check cluster.yaml
