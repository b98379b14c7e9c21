only-control-plane-machine:
  why: >-
    Cluster API protects etcd's quorum one Machine at a time, but does not check the deletion of the last
    control-plane Machine. The cluster's API server and its data are lost with that Machine, and a replacement has no
    cluster to join.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/8793
  releases: Based on the source of Cluster API at commit ae7ff047db. A test reproduces the problem on v1.14.
  refused: only-machine
  accepted: one-of-three

only-machine-of-other-control-plane:
  why: >-
    The cluster loses its API server with its only control-plane Machine, and its data too unless the data is stored
    elsewhere. This is only a warning, because Rancher restores a snapshot by first deleting every etcd node.
  releases: Based on the source of Cluster API at commit ae7ff047db and of Rancher at commit 59bd052e44.
  refused: other-control-plane
  accepted: other-control-plane-of-three

no-survivor-joined:
  why: >-
    A Machine without a Node may not have joined etcd yet. If the only working etcd member is deleted first, the other
    Machines have no cluster to join.
  releases: Based on the source of Cluster API at commit ae7ff047db.
  refused: replacement-not-joined
  accepted: one-of-three

no-etcd-pool-left:
  why: >-
    Rancher accepts `quantity: 0` on the only machine pool with `etcdRole`, or the removal of that pool, and deletes
    its machines. Only a snapshot brings the cluster back.
  reports:
    - https://github.com/rancher/rancher/issues/36984
    - https://github.com/rancher/rancher/issues/45893
  releases: Based on the source of Rancher at commit 59bd052e44 and of its webhook at commit 31c772b1.
  refused: rancher-etcd-to-zero
  accepted: rancher-etcd-to-one

cluster-hosts-itself:
  why: >-
    In a self-hosted management cluster, Cluster API's controllers run on the Machines that they manage. Deleting that
    cluster's own Cluster object stops its worker nodes, and no controller is left to clean up the rest.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/issues/1311
    - https://github.com/deckhouse/deckhouse/pull/22551
  releases: Cluster API. The rule rests on reports from 2021 and 2026, and the affected releases are not recorded.
  refused: cluster-hosts-itself
  accepted: node-namesakes

control-plane-shrunk:
  why: >-
    A control plane has one replica by default, so removing `replicas` from its manifest is enough to lose its
    redundancy. This is only a warning, because the controllers shrink etcd safely.
  releases: Based on the source of Cluster API at commit ae7ff047db and of its RKE2 provider at commit c8a3286.
  refused: kubeadm-three-to-one
  accepted: five-to-three
