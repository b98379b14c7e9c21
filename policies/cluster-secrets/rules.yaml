cluster-keys-needed:
  why: >-
    Nothing upstream prevents the deletion of the Secrets that hold a cluster's certificate authorities and keys. If
    one is missing, a kubeadm control plane can join no more nodes, and RKE2 and k0s make a new certificate authority
    that no node trusts.
  reports:
    - https://github.com/kubernetes-retired/cluster-api-bootstrap-provider-kubeadm/issues/274
    - https://github.com/k0sproject/k0smotron/pull/1623
  releases: >-
    Cluster API with a kubeadm, RKE2 or k0s control plane. The affected releases are not recorded. A test reproduces
    the problem on Cluster API v1.14.
  refused: authority-of-running-cluster
  accepted: kubeconfig

bootstrap-secret-needed:
  why: >-
    The bootstrap provider reads the Secrets that a bootstrap configuration refers to for each new Machine. If such a
    Secret is deleted, running Machines are unharmed, but the next rollout or scale-up waits for bootstrap data that
    never comes.
  releases: Based on the source of Cluster API's kubeadm bootstrap provider at commit ae7ff047db.
  refused: file-of-control-plane
  accepted: kubeconfig
