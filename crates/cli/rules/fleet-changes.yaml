cluster-destroyed:
  why: >-
    A GitOps tool deletes a Cluster that is removed from the repository, together with its machines and their data.
    Renaming or moving a Cluster can have the same effect, and the warning says when the change looks like a rename or
    a move.
  limits: >-
    A Cluster does not count as deleted if its GitOps tool is set not to prune it, or if it is in a file that bulkhead
    could not read. With `--no-prune`, no Cluster counts as deleted. To skip this rule, merge the `bulkhead/skip`
    annotation in an earlier change than the deletion.
  releases: >-
    Flux, Argo CD, Fleet and Helm. The rule is based on their source, including these commits: kustomize-controller
    186fb3b and Argo CD 37ee0097cf.
  refused:
    about: The change renames a Cluster, which destroys it and creates another.
    files:
      - name: before.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
      - name: after.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: store}
    command: bulkhead check after.yaml --base before.yaml
    message: >-
      this change destroys Cluster default/shop, with its machines and all that runs on them. It looks like a rename to
      Cluster default/store, but that makes a new, empty cluster. Keep the name and the namespace.
  accepted:
    about: The change adds a second Cluster and keeps the first.
    files:
      - name: before.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
      - name: after.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          ---
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: store}
    command: bulkhead check after.yaml --base before.yaml

cluster-may-be-destroyed:
  why: >-
    A Cluster is deleted with the Kustomization, HelmRelease or Application that applied it, unless another such
    object has adopted the Cluster first. bulkhead cannot tell from the files whether the Cluster will be adopted in
    time.
  limits: >-
    The warning is given when the plan, bulkhead's list of what the change does to each cluster, says `mayBeDestroyed`
    and the policies could not check the deletion itself. That includes a deletion for which Argo CD requires
    confirmation.
  releases: >-
    Flux, Argo CD, Fleet and Helm. Flux's pruning behaviour is taken from the source of kustomize-controller at commit
    186fb3b.
  refused:
    about: The change renames the Kustomization that applies a Cluster, so the old Kustomization may prune the Cluster.
    files:
      - &cluster-may-be-destroyed-before-sync
        name: before/sync.yaml
        text: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: shop, namespace: flux-system}
          spec:
            path: ./shop
            prune: true
            sourceRef: {kind: GitRepository, name: flux-system}
      - name: before/shop/cluster.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
      - name: after/sync.yaml
        text: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: store, namespace: flux-system}
          spec:
            path: ./shop
            prune: true
            sourceRef: {kind: GitRepository, name: flux-system}
      - name: after/shop/cluster.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
    command: bulkhead check after --base before
    message: >-
      this change may destroy Cluster default/shop: Kustomization flux-system/shop no longer applies it or its holder,
      and may prune it before the new holder has taken over. First tell the old holder to keep it, in a change of its
      own, and then make this change.
  accepted:
    about: The change edits the Kustomization and keeps its name.
    files:
      - *cluster-may-be-destroyed-before-sync
      - name: before/shop/cluster.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
      - name: after/sync.yaml
        text: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: shop, namespace: flux-system}
          spec:
            path: ./shop
            prune: true
            sourceRef: {kind: GitRepository, name: flux-system}
            interval: 5m
      - name: after/shop/cluster.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
    command: bulkhead check after --base before

cluster-may-change:
  why: >-
    The change may replace machines, but bulkhead cannot render the objects to find out. Without this warning, an
    empty plan would look as if nothing happened.
  limits: >-
    The warning is given when the plan, bulkhead's list of what the change does to each cluster, says `mayChange`.
    Pass `--charts` to have a remote chart rendered. The setting `clusterHolders` names further charts that create a
    cluster.
  releases: Any release of Flux, Argo CD, Fleet and Helm. The rule reports a limitation of bulkhead itself.
  refused:
    about: The change edits a Helm value of a remote chart that bulkhead cannot render.
    files:
      - &cluster-may-change-before
        name: before.yaml
        text: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: shop}
          spec:
            chart:
              spec:
                chart: openstack-cluster
                version: 1.0.0
                sourceRef: {kind: HelmRepository, name: charts}
            values:
              nodeGroups: [{name: web, machineCount: 3, machineFlavor: small}]
      - name: after.yaml
        text: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: shop}
          spec:
            chart:
              spec:
                chart: openstack-cluster
                version: 1.0.0
                sourceRef: {kind: HelmRepository, name: charts}
            values:
              nodeGroups: [{name: web, machineCount: 3, machineFlavor: large}]
    command: bulkhead check after.yaml --base before.yaml
    message: >-
      this change may alter Cluster default/shop, and bulkhead cannot see how: the chart openstack-cluster is remote. To
      let bulkhead see it, give a folder that holds it with --charts, or pass --fetch.
  accepted:
    about: The change edits a Helm value that bulkhead recognises as the number of workers.
    files:
      - *cluster-may-change-before
      - name: after.yaml
        text: |
          apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata: {name: shop}
          spec:
            chart:
              spec:
                chart: openstack-cluster
                version: 1.0.0
                sourceRef: {kind: HelmRepository, name: charts}
            values:
              nodeGroups: [{name: web, machineCount: 5, machineFlavor: small}]
    command: bulkhead check after.yaml --base before.yaml

template-edited:
  why: >-
    Most providers refuse an edit of a template, so the sync fails after the merge. Where the edit is accepted it
    replaces no machine, so only machines that are created later get the new settings.
  limits: >-
    An edit that the provider accepts is reported only if a MachineDeployment or control plane has machines and this
    change does not roll them out. bulkhead assumes that the sync will succeed if the object has Flux's `force`
    annotation or Argo CD's `Force=true`. The finding names the field and does not show its value.
  releases: >-
    The providers' webhooks and CRDs as of April to August 2026. The rule is based on their source, including these
    commits: Cluster API ae7ff047db, AWS 2cf09d785, Azure 69ec3a40a, GCP 5e0bb3b2, OpenStack e52de58ab and vSphere
    111a1ba9b. A ProxmoxMachineTemplate is immutable only from v0.8.0.
  refused:
    about: The change edits the instance type of an existing AWSMachineTemplate.
    files:
      - &template-edited-before
        name: before.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: MachineDeployment
          metadata: {name: web}
          spec:
            clusterName: shop
            replicas: 3
            template:
              spec:
                infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: web-1}
          ---
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          metadata: {name: web-1}
          spec:
            template: {spec: {instanceType: m5.large}}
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
                infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: web-1}
          ---
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          metadata: {name: web-1}
          spec:
            template: {spec: {instanceType: m5.xlarge}}
      - name: context.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
    command: bulkhead check after.yaml --base before.yaml --context context.yaml
    message: >-
      spec.template.spec.instanceType: AWSMachineTemplate default/web-1 is edited in place, which its provider refuses,
      so the sync would fail. Give the edited template a new name, and update the references to it.
  accepted:
    about: The change adds a template under a new name, and points the MachineDeployment at it.
    files:
      - *template-edited-before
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
                infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: web-2}
          ---
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          metadata: {name: web-1}
          spec:
            template: {spec: {instanceType: m5.large}}
          ---
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          metadata: {name: web-2}
          spec:
            template: {spec: {instanceType: m5.xlarge}}
      - name: context.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
    command: bulkhead check after.yaml --base before.yaml --context context.yaml

immutable-field:
  why: >-
    The provider's webhook refuses the update, so the sync fails after the merge and can block the changes that
    follow.
  limits: >-
    The rule knows only the kinds and fields in bulkhead's table of providers, and leaves templates to the rule
    `template-edited`. bulkhead assumes that the sync will succeed if the object has Flux's `force` annotation or Argo
    CD's `Force=true`.
  releases: >-
    The providers' webhooks and CRDs as of April to August 2026. The rule is based on their source, including these
    commits: Cluster API ae7ff047db, AWS 2cf09d785, Azure 69ec3a40a, GCP 5e0bb3b2, OpenStack e52de58ab and vSphere
    111a1ba9b.
  refused:
    about: The change moves an AWSCluster to another region.
    files:
      - &immutable-field-before
        name: before.yaml
        text: |
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSCluster
          metadata: {name: shop}
          spec:
            region: eu-west-1
      - name: after.yaml
        text: |
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSCluster
          metadata: {name: shop}
          spec:
            region: us-east-1
    command: bulkhead check after.yaml --base before.yaml
    message: >-
      spec.region: this field of AWSCluster default/shop is immutable, so the sync would fail. Put the old value back.
      To change this field, create a new cluster.
  accepted:
    about: The change adds a tag to an AWSCluster, which the provider allows.
    files:
      - *immutable-field-before
      - name: after.yaml
        text: |
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSCluster
          metadata: {name: shop}
          spec:
            region: eu-west-1
            additionalTags: {team: web}
    command: bulkhead check after.yaml --base before.yaml

address-changed:
  why: >-
    Cluster API accepts a change of a cluster's endpoint or network ranges, but does not reconfigure the running
    cluster. The running nodes, certificates and kubeconfig keep the old addresses, while new machines try to join at
    a new endpoint.
  limits: >-
    The rule reports nothing if the old or the new value is empty or has a `${VAR}`. An endpoint that the provider
    refuses to change is reported as `immutable-field`.
  releases: Based on the source of Cluster API at commit ae7ff047db.
  refused:
    about: The change replaces a Cluster's control plane endpoint with a different one.
    files:
      - name: before.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          spec:
            controlPlaneEndpoint: {host: 192.0.2.10, port: 6443}
      - name: after.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          spec:
            controlPlaneEndpoint: {host: 192.0.2.20, port: 6443}
    command: bulkhead check after.yaml --base before.yaml
    message: >-
      spec.controlPlaneEndpoint.host: Cluster default/shop gets a different endpoint, but its nodes, certificates and
      kubeconfig keep the old one. Put the old value back, unless the cluster never came up or you are migrating the
      endpoint yourself.
  accepted:
    about: The change sets the control plane endpoint of a Cluster that had no endpoint.
    files:
      - name: before.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
      - name: after.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          spec:
            controlPlaneEndpoint: {host: 192.0.2.10, port: 6443}
    command: bulkhead check after.yaml --base before.yaml

workers-newer:
  why: >-
    Kubernetes does not support a kubelet that is newer than its API server. The new nodes cannot join, or Cluster
    API's preflight check delays the creation of their Machines.
  limits: >-
    The rule needs the Cluster and its control plane or topology among the files. It compares only minor versions.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/6040
  releases: Any release of Cluster API. The restriction comes from Kubernetes itself.
  refused:
    about: The workers are a minor version ahead of the control plane.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          spec:
            controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: shop}
          ---
          apiVersion: controlplane.cluster.x-k8s.io/v1beta2
          kind: KubeadmControlPlane
          metadata: {name: shop}
          spec:
            version: v1.33.2
          ---
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: MachineDeployment
          metadata: {name: web}
          spec:
            clusterName: shop
            replicas: 3
            template:
              spec:
                version: v1.34.0
    command: bulkhead check cluster.yaml
    message: >-
      spec.template.spec.version: this pool would run v1.34.0, which is newer than its control plane's v1.33.2. Upgrade
      the control plane first, one minor version at a time.
  accepted:
    about: The control plane is upgraded first, so the workers are not ahead of it.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          spec:
            controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: shop}
          ---
          apiVersion: controlplane.cluster.x-k8s.io/v1beta2
          kind: KubeadmControlPlane
          metadata: {name: shop}
          spec:
            version: v1.34.0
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
    command: bulkhead check cluster.yaml

unsupported-version-step:
  why: >-
    Kubernetes supports neither a downgrade nor an upgrade that skips a minor version. A webhook refuses some such
    version changes after the merge, but others are applied to the control plane.
  limits: >-
    A skipped version is not reported for EKS, or if the ClusterClass has `kubernetesVersions` or `upgrade`, because
    the upgrade then goes through the intermediate versions. If the ClusterClass is not among the checked files,
    supply it with `--context` or `--cluster`.
  releases: Based on the source of Cluster API at commit ae7ff047db and of the AWS provider at commit 2cf09d785.
  refused:
    about: The change upgrades the control plane from v1.32 to v1.34, which skips v1.33.
    files:
      - &unsupported-version-step-before
        name: before.yaml
        text: |
          apiVersion: controlplane.cluster.x-k8s.io/v1beta2
          kind: KubeadmControlPlane
          metadata: {name: shop}
          spec:
            version: v1.32.4
      - name: after.yaml
        text: |
          apiVersion: controlplane.cluster.x-k8s.io/v1beta2
          kind: KubeadmControlPlane
          metadata: {name: shop}
          spec:
            version: v1.34.0
    command: bulkhead check after.yaml --base before.yaml
    message: >-
      spec.version: the control plane would go from v1.32.4 to v1.34.0, and skip a minor version. Upgrade to v1.33
      first.
  accepted:
    about: The change upgrades the control plane by one minor version.
    files:
      - *unsupported-version-step-before
      - name: after.yaml
        text: |
          apiVersion: controlplane.cluster.x-k8s.io/v1beta2
          kind: KubeadmControlPlane
          metadata: {name: shop}
          spec:
            version: v1.33.2
    command: bulkhead check after.yaml --base before.yaml

autoscaled-replicas:
  why: >-
    Each sync sets the replicas back to the number in Git, and the autoscaler changes them again. Machines are then
    created and deleted in a loop.
  limits: >-
    The rule needs both of the autoscaler's size annotations, with different values. It covers MachineDeployments and
    MachinePools, also in a topology, and Kubermatic's MachineDeployments.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/7293
  releases: The cluster autoscaler with Cluster API or machine-controller. The affected releases are not recorded.
  refused:
    about: The MachineDeployment has the autoscaler's annotations and fixed replicas.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          ---
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: MachineDeployment
          metadata:
            name: web
            annotations:
              cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: "1"
              cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: "10"
          spec:
            clusterName: shop
            replicas: 3
            template:
              spec:
                version: v1.33.2
    command: bulkhead check cluster.yaml
    message: >-
      spec.replicas: the cluster autoscaler manages this pool, and a sync would set it back to these replicas. Leave
      replicas out.
  accepted:
    about: The MachineDeployment leaves its replicas to the autoscaler.
    files:
      - name: cluster.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          ---
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: MachineDeployment
          metadata:
            name: web
            annotations:
              cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: "1"
              cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: "10"
          spec:
            clusterName: shop
            template:
              spec:
                version: v1.33.2
    command: bulkhead check cluster.yaml

required-variable-dropped:
  why: Cluster API's webhook refuses a Cluster without a required variable, so the sync fails after the merge.
  limits: The rule needs the ClusterClass among the checked files, or supplied with `--context` or `--cluster`.
  releases: Based on the source of Cluster API at v1.14.0.
  refused:
    about: The change removes the variable `region` from a Cluster whose ClusterClass requires it.
    files:
      - &required-variable-dropped-before
        name: before.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          spec:
            topology:
              classRef: {name: standard}
              version: v1.33.2
              variables: [{name: region, value: north}]
      - name: after.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          spec:
            topology:
              classRef: {name: standard}
              version: v1.33.2
      - &required-variable-dropped-context
        name: context.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: ClusterClass
          metadata: {name: standard}
          spec:
            variables:
              - {name: region, required: true, schema: {openAPIV3Schema: {type: string}}}
    command: bulkhead check after.yaml --base before.yaml --context context.yaml
    message: >-
      spec.topology.variables: ClusterClass default/standard requires the variable "region", so Cluster API refuses this
      update. Keep the variable, or give it a default in the class.
  accepted:
    about: The change keeps the required variable `region` and gives it a different value.
    files:
      - *required-variable-dropped-before
      - name: after.yaml
        text: |
          apiVersion: cluster.x-k8s.io/v1beta2
          kind: Cluster
          metadata: {name: shop}
          spec:
            topology:
              classRef: {name: standard}
              version: v1.33.2
              variables: [{name: region, value: south}]
      - *required-variable-dropped-context
    command: bulkhead check after.yaml --base before.yaml --context context.yaml
