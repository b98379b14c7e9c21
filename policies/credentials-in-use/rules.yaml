credentials-needed:
  why: >-
    Providers read their credentials before they do anything else, deletion included. Once the credentials are
    deleted, the cluster can never finish deleting, and its cloud resources keep running.
  reports:
    - https://github.com/nutanix-cloud-native/cluster-api-provider-nutanix/issues/281
    - https://github.com/kubernetes-sigs/cluster-api/issues/7624
    - https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/2371
    - https://github.com/kubernetes-sigs/cluster-api-provider-azure/issues/2269
    - https://github.com/metal3-io/baremetal-operator/pull/1008
    - https://github.com/kubermatic/kubermatic/issues/5985
    - https://github.com/rancher/rancher/issues/36294
    - https://github.com/rancher/rancher/issues/52369
    - https://github.com/rancher/rancher/issues/45506
  releases: >-
    Cluster API's providers, Kubermatic, Rancher and Lieutenant. The rule is based on their source, including these
    commits: Nutanix 946f0db3, vSphere 111a1ba9b, AWS 2cf09d785, Azure 69ec3a40a, OpenStack e52de58ab, GCP 5e0bb3b2,
    Hetzner 1c4fe745f, Proxmox 38e3ded, Kubermatic 2974df5bdc, Rancher 59bd052e44 and Lieutenant 89518a6.
  refused: proxmox
  accepted: same-name-other-namespace

credentials-mirrored:
  why: >-
    Kubermatic can no longer reconcile the Cluster without its credentials Secret. This is only a warning, because the
    Cluster can still be deleted: machine-controller reads a copy in the Cluster's namespace, and this provider's
    clean-up needs no credentials.
  releases: Based on the source of Kubermatic at commit 2974df5bdc.
  refused: kkp-hetzner-mirror
  accepted: kkp-last-step
