no-kubernetes-version:
  why: >-
    The CRD calls `version` optional, and no webhook fills it in. The bootstrap provider of kubeadm or RKE2 then fails
    in a loop, and the Machine stays pending.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/4996
    - https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/1190
  releases: Based on the source of Cluster API at commit ae7ff047db. A test reproduces the problem on v1.14.
  refused: deployment-without-version
  accepted: with-version

no-gke-network:
  why: >-
    Nothing gives the network's name a default, and the GCP provider panics without one when it creates the GKE
    cluster.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api-provider-gcp/issues/1187
  releases: Based on the source of the GCP provider at commit 5e0bb3b2.
  refused: gke-without-network-name
  accepted: gke-default-network

no-hetzner-endpoint:
  why: >-
    The Hetzner provider takes the load balancer's port from the endpoint, and a kubeadm, RKE2 or Talos control plane
    never sets the endpoint. The cluster does not come up.
  reports:
    - https://github.com/syself/cluster-api-provider-hetzner/issues/1534
    - https://github.com/syself/cluster-api-provider-hetzner/pull/1982
  releases: >-
    The Hetzner provider panics before v1.1, and waits indefinitely in v1.1 and later. Releases whose CRD serves
    `v1beta2` are not affected.
  refused: hetzner-no-endpoint
  accepted: hetzner-empty-host

hetzner-endpoint-pending:
  why: >-
    Unless the control plane's provider writes the endpoint, the Hetzner provider cannot create the load balancer.
    This is only a warning, because a hosted control plane may write it.
  reports:
    - https://github.com/syself/cluster-api-provider-hetzner/issues/1600
  releases: >-
    The Hetzner provider panics before v1.1, and waits indefinitely in v1.1 and later. Releases whose CRD serves
    `v1beta2` are not affected.
  refused: hetzner-hosted-control-plane
  accepted: hetzner-empty-host

replicas-dropped:
  why: >-
    If `replicas` is removed from a Cluster's topology, the topology controller removes it from the MachineDeployment
    too. Cluster API's webhook then sets it to 1, unless the cluster autoscaler's minimum and maximum size annotations
    are both set. All other machines of the MachineDeployment are deleted.
  reports: []
  releases: Based on the source of Cluster API at commit ae7ff047db.
  refused: replicas-dropped
  accepted: replicas-bounds-on-pool

default-backup-removed:
  why: >-
    Without a default backup destination, Kubermatic stops the default etcd backups of every cluster on the Seed. This
    is only a warning, because you may intend to stop them.
  reports:
    - https://github.com/kubermatic/kubermatic/issues/11833
  releases: Based on the source of Kubermatic at commit 2974df5bdc.
  refused: seed-default-backup-removed
  accepted: seed-never-had-default
