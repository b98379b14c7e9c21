patch-always-fails:
  why: >-
    Cluster API's webhook only parses a patch's templates, and does not run them. When a patch fails, the topology
    controller stops reconciling the Cluster, which is then not created, scaled or upgraded.
  releases: >-
    Based on the source of Cluster API's patch engine from v1.8 to v1.14.0, and on running the engine at v1.13.4. A
    test reproduces the problem on v1.14.
  refused: misspelt-field-as-value
  accepted: builtin-of-either-role

patch-path-missing:
  why: >-
    A JSON patch fails if it replaces a field that is absent, or adds one below a missing parent. No change then
    reaches any Cluster that the patch applies to.
  reports:
    - https://github.com/nutanix-cloud-native/cluster-api-provider-nutanix/pull/386
    - https://github.com/SovereignCloudStack/cluster-stacks/issues/131
  releases: >-
    Based on the source of Cluster API's patch engine from v1.8 to v1.14.0, and on running the engine at v1.13.4. A
    test reproduces the problem on v1.14.
  refused: add-below-missing-parent
  accepted: label-below-absent-metadata

cluster-does-not-render:
  why: >-
    Cluster API checks a Cluster's variables against their schemas, but does not try the patches on them. It accepts
    the Cluster, and the topology controller then cannot create or change it.
  releases: >-
    Based on the source of Cluster API's patch engine from v1.8 to v1.14.0, and on running the engine at v1.13.4. A
    test reproduces the problem on v1.14.
  refused: cluster-value-breaks-yaml
  accepted: cluster-value-quoted

class-breaks-cluster:
  why: >-
    An update of a ClusterClass reaches all of its Clusters at once. A Cluster for which a patch now fails keeps
    running but can no longer be changed, which often goes unnoticed until its next upgrade.
  releases: >-
    Based on the source of Cluster API's patch engine from v1.8 to v1.14.0, and on running the engine at v1.13.4. A
    test reproduces the problem on v1.14.
  refused: update-breaks-yaml-beside-name
  accepted: update-adds-defaulted-variable

class-strands-cluster:
  why: >-
    Cluster API does not check a ClusterClass's new variables against its Clusters, so a Cluster whose variables are
    no longer valid cannot be reconciled until they are fixed. This is only a warning, because a Cluster cannot set a
    new variable before the ClusterClass declares it.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/8153
  releases: >-
    Based on the source of Cluster API's patch engine from v1.8 to v1.14.0, and on running the engine at v1.13.4.
  refused: update-adds-required-variable
  accepted: update-adds-defaulted-variable

class-rolls-clusters:
  why: >-
    When a ClusterClass switches to a different template, all of its Clusters replace their machines at the same time.
    That rollout needs spare capacity for the whole fleet, and a bad template breaks every Cluster at once.
  reports:
    - https://github.com/aws/eks-anywhere/issues/3522
  releases: Based on the source of Cluster API at commit ae7ff047db.
  refused: new-control-plane-template
  accepted: new-template-within-limit

patch-awaits-change:
  why: >-
    A patch fails now, but a later request may fix it, because Flux, Helm and Argo CD send one commit as several
    requests. A refusal could block that later request, so this is only a warning. If no fix follows, the topology
    controller stops reconciling the Cluster.
  releases: Cluster API v1.14.0. The order of Flux's requests is taken from the source of fluxcd/pkg at commit e2cfd1a2.
  refused: flux-applies-class-before-its-template
  accepted: template-not-applied-yet

patch-may-fail:
  why: >-
    The patch may work for today's Clusters and fail for the next one, which the topology controller then cannot
    create or change. This is only a warning, because a vendor's ClusterClass often works for its usual users.
  releases: >-
    Based on the source of Cluster API's patch engine from v1.8 to v1.14.0, and on running the engine at v1.13.4.
  refused: guarded-path-missing
  accepted: guarded-optional-variable

undeclared-variable:
  why: >-
    A Go template gets no error from reading a name that does not exist. A misspelt variable therefore turns a patch
    off or prints a wrong value, and nothing reports it.
  reports:
    - https://github.com/ionos-cloud/cluster-api-provider-proxmox/commit/e655f26
    - https://github.com/vmware-tanzu/tanzu-framework/commit/20db2e921
  releases: >-
    Based on the source of Cluster API's patch engine from v1.8 to v1.14.0, and on running the engine at v1.13.4.
  refused: misspelt-name-in-guard
  accepted: free-form-variables

prints-no-value:
  why: >-
    Go prints an unset variable as the text `<no value>`. The patch succeeds, and that text ends up in the provider's
    object or in a machine's configuration.
  releases: >-
    Based on the source of Cluster API's patch engine from v1.8 to v1.14.0, and on running the engine at v1.13.4.
  refused: optional-variable-printed
  accepted: guarded-optional-variable

patch-never-enabled:
  why: >-
    A patch runs only if its `enabledIf` renders to true. A condition that can never be true, such as one written
    without `{{ }}`, leaves the patch off for every Cluster and gives no error.
  reports:
    - https://github.com/teutonet/teutonet-helm-charts/pull/395
  releases: >-
    Based on the source of Cluster API's patch engine from v1.8 to v1.14.0, and on running the engine at v1.13.4.
  refused: guard-without-braces
  accepted: guarded-optional-variable

template-in-value:
  why: >-
    Cluster API renders only `valueFrom.template`. A template under `value` is copied into the object literally,
    including its braces.
  reports:
    - https://github.com/vexxhost/magnum-cluster-api/commit/981e976
  releases: >-
    Based on the source of Cluster API's patch engine from v1.8 to v1.14.0, and on running the engine at v1.13.4.
  refused: template-under-value
  accepted: cloud-init-braces-in-value

patches-too-complex:
  why: >-
    The policy limits its work so that it answers before admission times out. This warning tells you that a failing
    patch may be among the patches that were not fully checked.
  releases: This is bulkhead's own limit, so it concerns no upstream release.
  refused: deeply-nested-template
  accepted: guarded-optional-variable
