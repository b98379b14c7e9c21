cluster-keys-needed:
  why: >-
    Nothing upstream guards these Secrets. Without one, a kubeadm control plane can join no more nodes, and RKE2 and
    k0s make a new certificate authority that no node trusts.
  reports:
    - https://github.com/kubernetes-retired/cluster-api-bootstrap-provider-kubeadm/issues/274
    - https://github.com/k0sproject/k0smotron/pull/1623
  releases: >-
    Cluster API with a kubeadm, RKE2 or k0s control plane. No range of releases is recorded. A test shows the harm on
    Cluster API v1.14.
  refused: authority-of-running-cluster
  accepted: kubeconfig

bootstrap-secret-needed:
  why: >-
    The bootstrap provider reads the Secret for each new Machine. Running Machines are unharmed, but the next rollout
    or scale-up waits for bootstrap data that never comes.
  releases: Cluster API's kubeadm bootstrap provider, which was read at commit ae7ff047db.
  refused: file-of-control-plane
  accepted: kubeconfig
