profile-missing:
  why: >-
    New machines get no user data until the OperatingSystemProfile exists. This is only a warning, because the
    controller recovers at its next retry after that, which can be minutes later.
  reports:
    - https://github.com/kubermatic/machine-controller/issues/1932
  releases: operating-system-manager, which was read at commit 9131d36. The harm was reproduced on v1.11.3.
  refused: profile-missing
  accepted: pool-fits

profile-misfit:
  why: operating-system-manager retries such a MachineDeployment for ever, and its new machines get no user data.
  reports:
    - https://github.com/kubermatic/operating-system-manager/issues/98
  releases: operating-system-manager, which was read at commit 9131d36. The harm was reproduced on v1.11.3.
  refused: other-operating-system
  accepted: pool-fits

profile-no-longer-fits:
  why: >-
    Upstream's webhook does not look at the MachineDeployments that use an OperatingSystemProfile. After this update
    the controller would fail on one that works today, and make no new user data for it.
  releases: operating-system-manager, which was read at commit 9131d36. The harm was reproduced on v1.11.3.
  refused: update-drops-provider-in-use
  accepted: update-drops-unused-provider

profile-in-use:
  why: >-
    The MachineDeployment keeps its old user data, so servers are still created. The join token in that data lasts an
    hour and is no longer renewed, so those servers never become nodes.
  releases: operating-system-manager, which was read at commit 9131d36. The harm was reproduced on v1.11.3.
  refused: delete-profile-in-use
  accepted: delete-profile-without-live-users

default-profile-in-use:
  why: >-
    The controller creates a default OperatingSystemProfile again at once, unless it runs with
    `-disable-default-osps`. With that flag new servers stop joining within an hour, so set this rule to `deny`.
  releases: operating-system-manager, which was read at commit 9131d36 and run at v1.11.3.
  refused: delete-default-profile-in-use
  accepted: delete-profile-without-live-users
