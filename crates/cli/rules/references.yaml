target-removed:
  why: >-
    The sync deletes an object that another object still refers to. The controller of the remaining object then fails
    on the broken reference, and can no longer create, scale or upgrade what it manages.
  limits: >-
    Where an admission policy knows that the object is needed, that policy's rule reports it instead. An object in a
    file that bulkhead could not read is never counted as deleted. To skip this rule, merge the `bulkhead/skip`
    annotation in an earlier change than the deletion.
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
      MachineDeployment default/web stays and still names this. Keep it, or remove or update the references to it in
      the same change.
  accepted:
    about: The change removes a MachineDeployment that no other object refers to.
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
    Cluster API accepts a reference to an object that does not exist, and waits for it. A reference that worked before
    the change and now differs only slightly from an existing object is almost certainly a typing error.
  limits: >-
    A broken reference is reported only if a similar object exists: one whose name differs by one or two keystrokes,
    or that differs in kind or namespace. The rule follows references to templates, infrastructure, control planes,
    bootstrap configurations, ClusterClasses and their worker classes, credentials and `clusterName`.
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
    about: The change adds a label, and the Cluster's `infrastructureRef` still names an existing object.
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
    The controller waits for a referenced object that may never be created. A webhook cannot refuse the reference,
    because the target may be applied later. This is only a warning, because the target may be defined outside the
    checked files.
  limits: >-
    Secrets, ConfigMaps, cloud identities and ClusterClasses are often defined outside the checked files. A missing
    one is therefore reported only if an object with a similar name exists, or if `--cluster` shows that it is absent.
    Kubermatic's stock OperatingSystemProfiles are assumed to exist. A SealedSecret or an ExternalSecret counts as the
    Secret that it creates. A Secret that a ClusterClass's template names must exist in the namespace of each Cluster
    of that ClusterClass, unless a patch writes that field.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/2751
  releases: Any release of Cluster API and its providers. The rule compares only the files.
  refused:
    about: The Cluster refers to an AWSCluster that is not in the checked files.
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
    about: The checked files contain both the Cluster and the AWSCluster that it refers to.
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
