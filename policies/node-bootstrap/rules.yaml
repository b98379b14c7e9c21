removed-flag:
  why: >-
    A Kubernetes component exits at once when it is given an unknown flag. The first new Machine never becomes a Node,
    and the rollout stops there.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/issues/3365
    - https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/5865
    - https://github.com/syself/cluster-api-provider-hetzner/issues/1737
    - https://github.com/kubernetes-sigs/cluster-api-provider-azure/issues/4436
    - https://github.com/kubernetes-sigs/cluster-api-provider-azure/issues/5956
  releases: >-
    Kubernetes 1.25 to 1.36. The binaries of 1.25 and of 1.29 to 1.34 were tested directly. bulkhead's data for the
    other versions comes from cited sources.
  refused: upgrade-keeps-removed-flag-v1beta1
  accepted: upgrade-drops-removed-flag

removed-feature-gate:
  why: >-
    Kubernetes removes a feature gate some versions after its feature is stable. A component that is still given the
    gate exits, whatever its value.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api-provider-azure/issues/5242
    - https://github.com/aws/eks-anywhere/issues/8984
    - https://github.com/kubernetes/kubernetes/issues/100988
  releases: >-
    Kubernetes 1.25 to 1.36. The binaries of 1.25 and of 1.29 to 1.34 were tested directly. bulkhead's data for the
    other versions comes from cited sources.
  refused: removed-kubelet-gate
  accepted: kubeadm-gate-in-its-time

locked-feature-gate:
  why: >-
    A stable feature's gate is locked to one value until it is removed. A component exits if it is given the other
    value.
  reports: []
  releases: >-
    Kubernetes 1.25 to 1.36. The binaries of 1.25 and of 1.29 to 1.34 were tested directly. bulkhead's data for the
    other versions comes from cited sources.
  refused: locked-gate-turned-off
  accepted: gate-turned-off-before-lock

removed-admission-plugin:
  why: The API server exits if either of its lists of admission plugins has a name that it does not know.
  reports:
    - https://github.com/kubermatic/kubermatic/issues/11763
    - https://github.com/gardener/gardener/issues/6431
  releases: >-
    Kubernetes 1.25 to 1.36. The binaries of 1.25 and of 1.29 to 1.34 were tested directly. bulkhead's data for the
    other versions comes from cited sources.
  refused: removed-admission-plugin
  accepted: plugin-that-still-exists

in-tree-cloud-provider:
  why: >-
    The cloud providers have moved out of Kubernetes into their own controller managers. A component exits if it is told
    to use one that it no longer contains.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/4519
    - https://github.com/rancher/rke2/issues/4183
  releases: Kubernetes 1.27 and later for AWS, 1.30 and later for OpenStack, and 1.32 and later for any cloud.
  refused: in-tree-provider-of-kubelet
  accepted: in-tree-provider-in-its-time

reserved-node-label:
  why: >-
    The kubelet may set only a few of the labels under `kubernetes.io` and `k8s.io`, and exits if it is given any
    other label under those domains. The usual mistake is `node-role.kubernetes.io/worker`.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/1719
    - https://github.com/aws/eks-anywhere/issues/6758
    - https://github.com/kubernetes-sigs/kind/issues/3657
  releases: >-
    Applies to every version of Kubernetes whose binaries were tested: 1.25 and 1.29 to 1.34.
  refused: role-label
  accepted: labels-that-only-look-reserved

file-not-mounted:
  why: >-
    The API server and the scheduler run in static pods, which see only the host paths that they mount. They exit if a
    file that they read at startup is not mounted.
  reports:
    - https://github.com/kubernetes/kubeadm/issues/640
    - https://github.com/kubernetes/kubeadm/issues/484
    - https://github.com/kubernetes/kubernetes/issues/53867
  releases: >-
    Applies to every version of Kubernetes whose binaries were tested: 1.25 and 1.29 to 1.34.
  refused: audit-policy-not-mounted
  accepted: audit-policy-file-mounted

dashed-flag:
  why: >-
    kubeadm writes `--` before each flag name in the extra arguments. A name that already starts with `--` gets four
    dashes, and the component exits.
  reports:
    - https://github.com/kubernetes/kubernetes/issues/102827
  releases: >-
    Applies to every version of Kubernetes whose binaries were tested: 1.25 and 1.29 to 1.34.
  refused: dashed-flag
  accepted: live-flag-with-underscores

may-not-start:
  why: >-
    The setting has a fault that another rule of this policy denies, but something, such as a bootstrap command, may
    correct the setting before the component starts. A false denial would block a working upgrade, so this is only a
    warning.
  reports: []
  releases: >-
    Kubernetes 1.25 to 1.36. The binaries of 1.25 and of 1.29 to 1.34 were tested directly. bulkhead's data for the
    other versions comes from cited sources.
  refused: flag-edited-by-a-command
  accepted: upgrade-drops-removed-flag

misspelt-flag:
  why: >-
    A component exits when it is given an unknown flag. This is only a warning, because a vendor's build or the kubelet
    for Windows may have flags of its own.
  reports: []
  releases: The flags of Kubernetes 1.25 to 1.34.
  refused: misspelt-flag
  accepted: unknown-flag
