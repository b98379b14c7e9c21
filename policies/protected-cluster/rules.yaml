deletion-of-protected:
  why: >-
    Cluster API admits every deletion of a Cluster, and none can be undone. This rule refuses everyone, including
    controllers and the garbage collector, until the mark is lifted in a change of its own.
  reports:
    - https://github.com/rancher/rancher/issues/34744
    - https://github.com/rancher/rancher/issues/38833
    - https://github.com/rancher/rancher/issues/39924
    - https://github.com/siderolabs/omni/issues/2711
    - https://github.com/kyma-project/kyma/issues/18856
  releases: Cluster API, which was read at commit ae7ff047db, and Kubermatic, at commit 2974df5bdc.
  refused: marked
  accepted: mark-lifted

holds-protected-cluster:
  why: >-
    A Cluster usually goes because its HelmRelease, Application or Namespace went. Refusing only the Cluster would not
    save it, because Helm and Flux go on to delete its MachineDeployments and credentials.
  reports:
    - https://github.com/k0rdent/kcm/issues/1863
    - https://github.com/rancher/rancher/issues/34932
    - https://github.com/giantswarm/kubectl-gs/issues/1508
    - https://github.com/kubermatic/kubermatic/issues/4020
    - https://github.com/kubermatic/kubermatic/issues/11896
  releases: >-
    Flux, Argo CD, Rancher, k0rdent, HyperShift and Kubermatic. Among the commits that were read are
    kustomize-controller 186fb3b, Argo CD 37ee0097cf, Rancher 59bd052e44 and Kubermatic 2974df5bdc.
  refused: helm-release
  accepted: helm-release-suspended

namespace-mark-dropped:
  why: >-
    One sync could drop the label from a Namespace, and then prune the Clusters that it protected. An accident can
    drop a line, but it does not write `false`, so that is how you lift the protection.
  releases: The label is bulkhead's own, so the rule concerns no upstream release.
  refused: namespace-mark-dropped
  accepted: namespace-mark-set-false

mark-dropped:
  why: >-
    A line that is dropped by accident leaves the Cluster open to the next deletion. This is only a warning, because
    one sync cannot both update a Cluster and prune it.
  releases: The label is bulkhead's own, so the rule concerns no upstream release.
  refused: cluster-mark-dropped
  accepted: cluster-mark-set-false
