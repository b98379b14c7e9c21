cluster-in-namespace:
  why: >-
    Deleting a namespace deletes every Cluster in it, together with the Secrets that their teardown needs. A
    terminating namespace refuses new objects, so nothing can be put back, and the Clusters may never finish deleting.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/8209
    - https://github.com/metal3-io/baremetal-operator/issues/1163
    - https://github.com/clastix/kamaji/issues/491
    - https://github.com/rancher/rancher/issues/34932
    - https://github.com/rancher/rancher/issues/36758
    - https://github.com/rancher/dashboard/issues/11501
  releases: >-
    Based on the source of Cluster API at commit ae7ff047db, of Rancher at commit 59bd052e44 and of
    lieutenant-operator at commit 89518a6. A test reproduces the problem on Cluster API v1.14.
  refused: rancher-cluster
  accepted: cluster-elsewhere

kubermatic-control-plane:
  why: >-
    A Kubermatic Cluster is cluster-scoped, but its control plane runs in a namespace. Deleting that namespace
    destroys the cluster's etcd and its keys.
  releases: Based on the source of Kubermatic at commit 2974df5bdc.
  refused: kubermatic-live
  accepted: kubermatic-left-over

protected-in-namespace:
  why: >-
    Lieutenant's operator removes Vault entries and remote Git repositories before it looks at
    `syn.tools/protected-delete`. The policy `lieutenant-deletion` exempts the namespace controller, so the
    namespace's deletion is the only request that can be refused.
  releases: Based on the source of lieutenant-operator at commit 89518a6.
  refused: lieutenant-protected-repository
  accepted: lieutenant-protection-lifted
