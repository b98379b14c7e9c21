pool-of-protected-cluster:
  why: >-
    `helm uninstall` still deletes a Cluster's MachineDeployments and MachinePools when the deletion of the Cluster
    itself is refused. Flux deletes them before the Cluster. Either tool would leave a protected Cluster without
    workers.
  reports:
    - https://github.com/deckhouse/deckhouse/issues/4181
  releases: >-
    Based on the source of Cluster API at commit ae7ff047db. Helm's behaviour was tested with Helm 4.2. The order of
    Flux's deletions is taken from the source of fluxcd/pkg at commit e2cfd1a2.
  refused: uninstall-reaches-pool
  accepted: scaled-to-zero
