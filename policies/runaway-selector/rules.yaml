unsupported-selector-expression:
  why: >-
    Cluster API's webhook accepts the expression, but its controllers fail on it after they have added their
    finalizer. The object can then neither run nor be deleted.
  releases: Cluster API, which was read at commit ae7ff047db. A test shows the harm on v1.14.
  refused: exists-operator
  accepted: in-with-one-value

selector-misses-own-machines:
  why: >-
    Cluster API overwrites these two labels on the Machines that it makes. A selector that wants another value never
    counts them, so more are made without end. One copied MachineDeployment made 3,325 Machines instead of 8.
  reports:
    - https://github.com/outscale/cluster-api-provider-outscale/issues/543
    - https://github.com/kubernetes-sigs/cluster-api/issues/12156
  releases: Cluster API, which was read at commit ae7ff047db. A test shows the harm on v1.14.
  refused: copied-deployment
  accepted: topology-deployment

selectors-overlap:
  why: >-
    Overlapping selectors work until a restore drops the owner references. The wrong MachineDeployment can then adopt
    a MachineSet and delete its workers.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/5957
  releases: Cluster API, which was read at commit ae7ff047db.
  refused: overlapping-selectors
  accepted: overlap-in-another-cluster
