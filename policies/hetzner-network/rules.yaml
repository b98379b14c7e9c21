blank-network:
  why: >-
    A blank entry passes machine-controller's own webhook, and Hetzner then finds no network of that name. No server
    is ever created for the Machine.
  reports:
    - https://github.com/kubermatic/machine-controller/issues/943
    - https://github.com/kubermatic/machine-controller/issues/945
  releases: >-
    machine-controller crashes before v1.27.0, and retries for ever since then, as was seen on v1.66.2. Kubermatic
    v2.16.7 and v2.19.0 write a blank entry if the datacenter has no network, and v2.20.0 does not.
  refused: blank-entry
  accepted: name-with-inner-space

broken-network-reference:
  why: >-
    A key that is blank gives the same empty network name as a blank entry, and an absent key gives none.
    machine-controller can create no server in either case.
  releases: machine-controller, which was read at commit f1068332a. The harm was reproduced on v1.66.2.
  refused: secret-value-blank
  accepted: reference-resolves

network-source-missing:
  why: >-
    machine-controller cannot resolve the network until the Secret or ConfigMap exists, and its own webhook refuses a
    MachineDeployment or Machine until then. Apply the Secret or ConfigMap first.
  releases: machine-controller, which was read at commit f1068332a. The harm was reproduced on v1.66.2.
  refused: secret-absent
  accepted: reference-resolves

padded-network-name:
  why: >-
    machine-controller does not trim the name, so Hetzner is asked for a network that probably does not exist. The
    usual cause is the line break that `echo` leaves in a Secret's value.
  releases: machine-controller, which was read at commit f1068332a. The harm was reproduced on v1.66.2.
  refused: secret-value-ends-in-newline
  accepted: name-with-inner-space

network-removed:
  why: >-
    Upstream accepts the update, and the machines that replace the old ones have no private network. To remove a
    network on purpose, use the skip annotation.
  reports:
    - https://github.com/kubermatic/machine-controller/issues/943
  releases: machine-controller, which was read at commit f1068332a.
  refused: dropped
  accepted: networks-swapped

network-repaired-to-none:
  why: >-
    Dropping the unusable entries lets servers be created again, so the update is admitted. Those servers have no
    private network, which may not be what you meant.
  releases: machine-controller, which was read at commit f1068332a.
  refused: blank-repaired-to-none
  accepted: broken-pool-scaled-down

no-address:
  why: >-
    A server with no private network and no public address cannot be reached, and cannot join the cluster.
    machine-controller's own check counts a blank entry as a network.
  releases: machine-controller, which was read at commit f1068332a. The harm was reproduced on v1.66.2.
  refused: no-address
  accepted: private-only

no-network:
  why: >-
    Upstream treats the list as optional, so a forgotten network gives nodes that have only public addresses. If you
    want that, set `requireNetwork` to `false`.
  releases: machine-controller, which was read at commit f1068332a.
  refused: absent
  accepted: absent-when-not-required

datacenter-unknown:
  why: >-
    Kubermatic fills the first MachineDeployment's empty list from the Cluster, or else from the Seed's datacenter. If
    no Seed has that datacenter, the policy cannot tell whether the machines will get a network.
  releases: Kubermatic, which was read at commit 2974df5bdc.
  refused: initial-pool-without-seed
  accepted: initial-pool-inherits

datacenter-without-network:
  why: >-
    A Cluster that names no network inherits its datacenter's. If that has none either, the first machines get no
    private network, and Kubermatic treats the external cloud controller as unsupported.
  reports:
    - https://github.com/kubermatic/machine-controller/issues/943
  releases: >-
    Kubermatic, which was read at commit 2974df5bdc. In v2.16.7 and v2.19.0 such a datacenter gives machines a blank
    network, and in v2.20.0 it does not.
  refused: seed-without-network
  accepted: seed-with-network

datacenter-network-removed:
  why: >-
    Clusters that name no network of their own rely on the datacenter's. After this update they have none to inherit
    for new machines.
  releases: Kubermatic, which was read at commit 2974df5bdc.
  refused: seed-drops-network
  accepted: seed-drops-datacenter
