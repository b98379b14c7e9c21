unsupported-selector-expression:
  why: >-
    Cluster API's webhook accepts any selector expression, but its controllers support only `In` with one value. They
    fail on other expressions after they have added their finalizer. The object can then neither run nor be deleted.
  releases: Based on the source of Cluster API at commit ae7ff047db. A test reproduces the problem on v1.14.
  refused: exists-operator
  accepted: in-with-one-value

selector-misses-own-machines:
  why: >-
    Cluster API overwrites the labels `cluster.x-k8s.io/deployment-name` and `cluster.x-k8s.io/set-name` on the
    Machines that it makes. A selector that requires a different value never matches those Machines, so new ones are
    created endlessly. One copied MachineDeployment made 3,325 Machines instead of 8.
  reports:
    - https://github.com/outscale/cluster-api-provider-outscale/issues/543
    - https://github.com/kubernetes-sigs/cluster-api/issues/12156
  releases: Based on the source of Cluster API at commit ae7ff047db. A test reproduces the problem on v1.14.
  refused: copied-deployment
  accepted: topology-deployment

selectors-overlap:
  why: >-
    Overlapping selectors work until a restore drops the owner references. The wrong MachineDeployment can then adopt
    a MachineSet and delete its workers.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/5957
  releases: Based on the source of Cluster API at commit ae7ff047db.
  refused: overlapping-selectors
  accepted: overlap-in-another-cluster
