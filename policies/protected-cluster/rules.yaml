deletion-of-protected:
  why: >-
    Cluster API allows every deletion of a Cluster, and a deletion cannot be undone. This rule refuses the deletion of
    a protected Cluster by anyone, including controllers and the garbage collector. To delete the Cluster, first
    remove the protection in a separate change, such as by labelling it `bulkhead/protect=false`.
  reports:
    - https://github.com/rancher/rancher/issues/34744
    - https://github.com/rancher/rancher/issues/38833
    - https://github.com/rancher/rancher/issues/39924
    - https://github.com/siderolabs/omni/issues/2711
    - https://github.com/kyma-project/kyma/issues/18856
  releases: Based on the source of Cluster API at commit ae7ff047db and of Kubermatic at commit 2974df5bdc.
  refused: marked
  accepted: mark-lifted

holds-protected-cluster:
  why: >-
    A Cluster is usually deleted because its HelmRelease, Application or Namespace was deleted. Refusing only the
    Cluster's deletion would not save the cluster, because Helm and Flux go on to delete its MachineDeployments and
    credentials.
  reports:
    - https://github.com/k0rdent/kcm/issues/1863
    - https://github.com/rancher/rancher/issues/34932
    - https://github.com/giantswarm/kubectl-gs/issues/1508
    - https://github.com/kubermatic/kubermatic/issues/4020
    - https://github.com/kubermatic/kubermatic/issues/11896
  releases: >-
    Flux, Argo CD, Rancher, k0rdent, HyperShift and Kubermatic. The rule is based on their source, including these
    commits: kustomize-controller 186fb3b, Argo CD 37ee0097cf, Rancher 59bd052e44 and Kubermatic 2974df5bdc.
  refused: helm-release
  accepted: helm-release-suspended

namespace-mark-dropped:
  why: >-
    One sync could remove the label `bulkhead/protect` from a Namespace, and then prune the Clusters that the label
    protected. A label is easily removed by accident, so to end the protection you must set the label to `false`
    instead.
  releases: The label is bulkhead's own, so the rule concerns no upstream release.
  refused: namespace-mark-dropped
  accepted: namespace-mark-set-false

mark-dropped:
  why: >-
    If the label `bulkhead/protect` is removed by accident, it no longer protects the Cluster from deletion. This is
    only a warning, because one sync cannot both update a Cluster and prune it.
  releases: The label is bulkhead's own, so the rule concerns no upstream release.
  refused: cluster-mark-dropped
  accepted: cluster-mark-set-false
