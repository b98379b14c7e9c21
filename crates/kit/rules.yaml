wrong-type:
  why: >-
    A rule cannot judge a field that it cannot read, and the controller cannot decode it either. Where the CRD has no
    schema, one such object can fail the list that the controller needs for all others.
  limits: >-
    A malformed object that was only looked up is passed over, and so is a range of `address-conflict`. An update is
    not denied for a wrong type that the old object had.
  reports:
    - https://github.com/kubernetes-sigs/cluster-api/issues/913
  releases: Any release. For machine-controller's MachineSets, the harm was reproduced on v1.66.2.
  refused:
    about: The replicas are text.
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
    about: The replicas are an integer.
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
    A policy that cannot read another object admits the request, because a refusal would turn its own outage into
    yours. This warning tells you that a guard did not run, and `bulkhead doctor` finds the cause.
  limits: >-
    A kind that is not installed, or that the policy is not granted, is passed over in silence. `crs-binding-owner`
    refuses an unlinked binding even if its look-up fails. Past 64 objects that the request's object refers to,
    further look-ups count as failed.
  releases: The rule is bulkhead's own, so it concerns no upstream release.
  # Files cannot make a look-up fail, so these examples are a policy's cases.
  refused: last-control-plane/machines-unlistable
  accepted: last-control-plane/one-of-three

too-large:
  why: >-
    A policy limits its work so that one huge object cannot make admission time out. This warning tells you that a
    fault may be in the part that was not read.
  limits: >-
    A policy reads 5,000 list items and map members of one object, and stops after 500 reads of a wrong type. An
    object of more than 512 KiB is not repaired.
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
      the object has more entries to check than a policy reads, and the rest were left out. Split it up to have all of
      it checked.
  accepted:
    about: The Machine lists three networks.
    files:
      - *too-large-machine
    command: sh machine.sh 3 | bulkhead check -
