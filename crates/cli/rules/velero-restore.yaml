restored-unpaused:
  why: >-
    Velero restores objects one at a time, without their status and their owners. Controllers that reconcile a partly
    restored cluster can create duplicates of its machines, and delete machines that are running.
  limits: >-
    The rule applies only to a Velero backup, because by the time of the restore it is too late to pause the Cluster.
    The rule does not take account of resource modifiers or restore plugins that pause the Cluster.
  reports:
    - https://github.com/velero-io/velero/issues/2554
    - https://github.com/kubernetes-sigs/cluster-api/issues/3770
  releases: Based on the source of Velero at commit d30d389b5, with Cluster API or Kubermatic.
  refused:
    about: The Velero backup contains a Cluster that is not paused.
    files:
      - name: resources/clusters.cluster.x-k8s.io/namespaces/default/shop.json
        text: |
          {
            "apiVersion": "cluster.x-k8s.io/v1beta2",
            "kind": "Cluster",
            "metadata": {"name": "shop", "namespace": "default"},
            "spec": {"paused": false}
          }
    command: tar czf backup.tar.gz resources && bulkhead check backup.tar.gz
    message: >-
      spec.paused: this Cluster would come back unpaused and without its status, so controllers would act on it at once,
      even if the original is still running. Set spec.paused before the backup or with a resource modifier, and unset it
      after the restore.
  accepted:
    about: The Cluster was paused before the backup.
    files:
      - name: resources/clusters.cluster.x-k8s.io/namespaces/default/shop.json
        text: |
          {
            "apiVersion": "cluster.x-k8s.io/v1beta2",
            "kind": "Cluster",
            "metadata": {"name": "shop", "namespace": "default"},
            "spec": {"paused": true}
          }
    command: tar czf backup.tar.gz resources && bulkhead check backup.tar.gz
