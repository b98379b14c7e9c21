blank-network:
  why: >-
    A blank entry in `networks` passes machine-controller's own webhook, and Hetzner then finds no network of that
    name. No server is ever created for the Machine.
  reports:
    - https://github.com/kubermatic/machine-controller/issues/943
    - https://github.com/kubermatic/machine-controller/issues/945
  releases: >-
    Versions of machine-controller before v1.27.0 crash. Later versions retry endlessly, which was reproduced on
    v1.66.2. Kubermatic v2.16.7 and v2.19.0 write a blank entry if the datacenter has no network, but v2.20.0 does
    not.
  refused: blank-entry
  accepted: name-with-inner-space

broken-network-reference:
  why: >-
    A network name can come from a key of a Secret or ConfigMap. If the key's value is blank or the key is missing,
    machine-controller gets no usable name and cannot create a server.
  releases: Based on the source of machine-controller at commit f1068332a. The problem was reproduced on v1.66.2.
  refused: secret-value-blank
  accepted: reference-resolves

network-source-missing:
  why: >-
    machine-controller cannot resolve the network until the Secret or ConfigMap exists, and its own webhook refuses a
    MachineDeployment or Machine until then. Apply the Secret or ConfigMap first.
  releases: Based on the source of machine-controller at commit f1068332a. The problem was reproduced on v1.66.2.
  refused: secret-absent
  accepted: reference-resolves

padded-network-name:
  why: >-
    machine-controller does not trim the name, so Hetzner is asked for a network that probably does not exist. The
    usual cause is the line break that `echo` leaves in a Secret's value.
  releases: Based on the source of machine-controller at commit f1068332a. The problem was reproduced on v1.66.2.
  refused: secret-value-ends-in-newline
  accepted: name-with-inner-space

network-removed:
  why: >-
    machine-controller accepts an update that removes the last network, and the machines that replace the old ones
    have no private network. To remove the network on purpose, annotate the object with `bulkhead/skip:
    network-removed`.
  reports:
    - https://github.com/kubermatic/machine-controller/issues/943
  releases: Based on the source of machine-controller at commit f1068332a.
  refused: dropped
  accepted: networks-swapped

network-repaired-to-none:
  why: >-
    Removing the unusable entries from `networks` lets servers be created again, so the update is admitted. Those
    servers have no private network, which may not be what you meant.
  releases: Based on the source of machine-controller at commit f1068332a.
  refused: blank-repaired-to-none
  accepted: broken-pool-scaled-down

no-address:
  why: >-
    A server with no private network and no public address cannot be reached, and cannot join the cluster.
    machine-controller's own check counts a blank entry as a network.
  releases: Based on the source of machine-controller at commit f1068332a. The problem was reproduced on v1.66.2.
  refused: no-address
  accepted: private-only

no-network:
  why: >-
    machine-controller treats `networks` as optional, so a forgotten network gives nodes that have only public
    addresses. If you want such nodes, set the policy's `requireNetwork` to `false`.
  releases: Based on the source of machine-controller at commit f1068332a.
  refused: absent
  accepted: absent-when-not-required

datacenter-unknown:
  why: >-
    If a Cluster's initial MachineDeployment names no network, Kubermatic uses the Cluster's network, or else the
    network of the Cluster's datacenter in the Seed. If no Seed defines that datacenter, the policy cannot tell
    whether the machines will get a network.
  releases: Based on the source of Kubermatic at commit 2974df5bdc.
  refused: initial-pool-without-seed
  accepted: initial-pool-inherits

datacenter-without-network:
  why: >-
    A Cluster that names no network inherits the network of its datacenter. If the datacenter has no network either,
    the first machines get no private network, and Kubermatic treats the external cloud controller as unsupported.
  reports:
    - https://github.com/kubermatic/machine-controller/issues/943
  releases: >-
    Based on the source of Kubermatic at commit 2974df5bdc. In v2.16.7 and v2.19.0 such a datacenter gives machines a
    blank network, and in v2.20.0 it does not.
  refused: seed-without-network
  accepted: seed-with-network

datacenter-network-removed:
  why: >-
    Clusters that name no network of their own inherit the network of their datacenter. Once that network is removed
    from the Seed, their new machines have no network to inherit.
  releases: Based on the source of Kubermatic at commit 2974df5bdc.
  refused: seed-drops-network
  accepted: seed-drops-datacenter
