pool-of-protected-cluster:
  why: >-
    `helm uninstall` still deletes a Cluster's MachineDeployments and MachinePools when the Cluster itself is refused,
    and Flux deletes them first. Either would leave a protected Cluster without workers.
  reports:
    - https://github.com/deckhouse/deckhouse/issues/4181
  releases: >-
    Cluster API, which was read at commit ae7ff047db. Helm 4.2 was run, and the order of Flux's deletions was read in
    fluxcd/pkg at commit e2cfd1a2.
  refused: uninstall-reaches-pool
  accepted: scaled-to-zero
