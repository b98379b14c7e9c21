wrong-type:
  why: >-
    A rule cannot check a field whose value has the wrong type, and the controller cannot decode that field either.
    Where the CRD has no schema, one such object can make the controller's list request fail for all objects of that
    kind.
  limits: >-
    Only the object in the request is reported, not other objects that a policy reads. The policy `address-conflict`
    ignores a malformed address range. An update is not denied for a wrong type that the object already had.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/913
  releases: Any release. For machine-controller's MachineSets, the problem was reproduced on v1.66.2.
  refused:
    about: The MachineSet's `replicas` is the string "3" instead of an integer.
    files:
      - name: machine-set.yaml
        text: |
          apiVersion: cluster.k8s.io/v1alpha1
          kind: MachineSet
          metadata: {name: web}
          spec:
            replicas: "3"
            selector: {matchLabels: {name: web}}
            template: {metadata: {labels: {name: web}}}
    command: bulkhead check machine-set.yaml
    message: >-
      spec.replicas: this should be an integer but is a string, so the controller cannot read it. Make it an integer.
  accepted:
    about: The MachineSet's `replicas` is the integer 3.
    files:
      - name: machine-set.yaml
        text: |
          apiVersion: cluster.k8s.io/v1alpha1
          kind: MachineSet
          metadata: {name: web}
          spec:
            replicas: 3
            selector: {matchLabels: {name: web}}
            template: {metadata: {labels: {name: web}}}
    command: bulkhead check machine-set.yaml

lookup-failed:
  why: >-
    A policy that cannot read another object admits the request, because a refusal would let a failure in bulkhead
    block your changes. This warning tells you that a check did not run, and `bulkhead doctor` finds the cause.
  limits: >-
    There is no warning for a kind that is not installed, or that the policy has not been granted access to. The
    policy `crs-binding-owner` refuses a binding with no link to a Cluster even if it cannot read the Cluster. A
    policy reads at most 64 objects that the request's object refers to, and further reads count as failed.
  releases: The rule is bulkhead's own, so it concerns no upstream release.
  # Files cannot make a look-up fail, so these examples are a policy's cases.
  refused: last-control-plane/machines-unlistable
  accepted: last-control-plane/one-of-three

too-large:
  why: >-
    A policy limits its work so that one huge object cannot make admission time out. This warning tells you that a
    fault may be in the part that was not read.
  limits: >-
    A policy reads at most 5,000 list items and map entries of one object, and stops after reading 500 values of the
    wrong type. Policies that mutate objects leave an object of more than 512 KiB unchanged.
  releases: This is bulkhead's own limit, so it concerns no upstream release.
  refused:
    about: The Machine lists 6,000 networks.
    files:
      - &too-large-machine
        name: machine.sh
        text: |
          cat <<END
          apiVersion: cluster.k8s.io/v1alpha1
          kind: Machine
          metadata: {name: web}
          spec:
            providerSpec:
              value:
                cloudProvider: hetzner
                cloudProviderSpec:
                  networks:
          END
          n=0
          while [ $((n += 1)) -le "$1" ]; do echo "          - network-$n"; done
    command: sh machine.sh 6000 | bulkhead check -
    message: >-
      the object has more entries to check than a policy reads, and the rest were left out. Split the object up so that
      all of it is checked.
  accepted:
    about: The Machine lists three networks.
    files:
      - *too-large-machine
    command: sh machine.sh 3 | bulkhead check -
