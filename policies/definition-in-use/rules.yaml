definition-holds-objects:
  why: >-
    The API server deletes a CRD's objects with it, and calls no admission webhook for those objects. One pruned CRD
    would therefore delete every object of its kind, bypassing every other policy.
  releases: >-
    Kubernetes, for the CRDs of Cluster API, Kubermatic, machine-controller and Lieutenant. The affected releases are
    not recorded.
  refused: cluster-definition
  accepted: no-clusters-left

kind-still-named:
  why: >-
    The provider's objects are deleted with their CRD, while clusters still run on them. A Cluster that names a kind
    without a CRD also cannot finish deleting.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/1566
    - https://github.com/lfn-cnti/testsuite/issues/1983
  releases: Based on the source of Cluster API at commit ae7ff047db. A test reproduces the problem on v1.14.
  refused: infrastructure-definition
  accepted: unused-provider

definition-holds-provider:
  why: >-
    The Cluster API operator's provider objects are deleted with their CRD, and the operator then uninstalls those
    providers. Existing Clusters are left without their controllers.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api-operator/issues/562
  releases: Cluster API's operator. The report is from 2024, and the affected releases are not recorded.
  refused: operator-definition
  accepted: operator-without-clusters

definition-holds-owner:
  why: >-
    Each HelmRelease or Application is deleted with its CRD, and its controller then removes what it installed. This
    has deleted every cluster of a fleet in a reported incident.
  reports:
    - https://github.com/k0rdent/kcm/issues/1863
  releases: >-
    Flux, Argo CD, Rancher, k0rdent, HyperShift and Kubermatic. The rule is based on their source, including these
    commits: kustomize-controller 186fb3b, Argo CD 37ee0097cf, Rancher 59bd052e44 and Kubermatic 2974df5bdc.
  refused: helm-releases-hold-clusters
  accepted: helm-releases-of-add-ons

provider-needed:
  why: >-
    Without its provider's controller a cluster cannot be scaled, repaired or deleted. This is only a warning, because
    installing the provider again undoes the harm, and the operator's Helm chart deletes and recreates providers at
    each upgrade.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api-operator/issues/243
    - https://github.com/kubernetes-sigs/cluster-api-operator/issues/851
  releases: Cluster API's operator. The reports are from 2023 and 2025, and the affected releases are not recorded.
  refused: infrastructure-provider-removed
  accepted: ordinary-namespace
