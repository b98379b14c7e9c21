cluster-still-live:
  why: >-
    Deleting the control plane destroys its Machines, and a Cluster whose infrastructure object is deleted loses that
    infrastructure permanently. Delete the Cluster instead, whose controller removes both in the right order.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/5107
  releases: Based on the source of Cluster API at commit ae7ff047db. A test reproduces the problem on v1.14.
  refused: live-cluster
  accepted: never-provisioned

machines-remain:
  why: >-
    The Cluster controller removes the workers, then the control plane, and then the infrastructure. `helm uninstall`,
    `kubectl delete -f` and foreground deletion remove everything at once instead, so the Machines stay terminating
    and their VMs are left behind.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api-provider-aws/issues/1611
    - https://github.com/kubernetes-sigs/cluster-api/issues/4085
    - https://github.com/kubernetes-sigs/cluster-api/issues/6049
    - https://github.com/oracle/cluster-api-provider-oci/issues/208
  releases: Based on the source of Cluster API at commit ae7ff047db. A test reproduces the problem on v1.14.
  refused: foreground-too-early
  accepted: controller-deletes-control-plane

pool-still-live:
  why: >-
    A MachinePool fails if it loses its infrastructure or its bootstrap configuration. Delete the MachinePool instead,
    whose controller removes both.
  releases: Based on the source of Cluster API at commit ae7ff047db. A test reproduces the problem on v1.14.
  refused: infrastructure-of-live-pool
  accepted: pool-part-in-turn

machine-still-live:
  why: >-
    Cluster API drains the Node, and takes a control-plane member out of etcd, before it deletes a Machine's
    infrastructure. Deleting the infrastructure directly skips both steps, and the Machine stays behind as failed.
  reports:
    - https://github.com/k0sproject/k0smotron/issues/1113
    - https://github.com/kubernetes-sigs/cluster-api/issues/5324
  releases: Based on the source of Cluster API at commit ae7ff047db.
  refused: server-of-control-plane-machine
  accepted: server-of-terminating-cluster

part-of-helm-pool:
  why: >-
    Helm deletes a MachinePool's infrastructure before the MachinePool, so a refusal would get in the way of removing
    both from a chart. If the MachinePool stays, it fails.
  releases: Based on the source of Cluster API at commit ae7ff047db.
  refused: helm-removes-machine-pool
  accepted: pool-part-in-turn

teardown-paused:
  why: >-
    No controller will remove the Machines of a paused Cluster, so refusing to delete its control plane or
    infrastructure would block the teardown indefinitely. The Machines' VMs may be left running unless another
    management cluster has taken them over.
  releases: Based on the source of Cluster API at commit ae7ff047db.
  refused: paused-cluster-retired-by-hand
  accepted: controller-deletes-control-plane
