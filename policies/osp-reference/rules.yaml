profile-missing:
  why: >-
    New machines get no user data until the OperatingSystemProfile exists. This is only a warning, because the
    controller recovers at its first retry after the profile is created, which can be minutes later.
  reports:
    - https://github.com/kubermatic/machine-controller/issues/1932
  releases: Based on the source of operating-system-manager at commit 9131d36. The problem was reproduced on v1.11.3.
  refused: profile-missing
  accepted: pool-fits

profile-misfit:
  why: >-
    If an OperatingSystemProfile does not support a MachineDeployment's operating system or cloud provider,
    operating-system-manager retries endlessly. The MachineDeployment's new machines get no user data.
  reports:
    - https://github.com/kubermatic/operating-system-manager/issues/98
  releases: Based on the source of operating-system-manager at commit 9131d36. The problem was reproduced on v1.11.3.
  refused: other-operating-system
  accepted: pool-fits

profile-no-longer-fits:
  why: >-
    operating-system-manager's webhook does not look at the MachineDeployments that use an OperatingSystemProfile.
    After this update the controller would fail on a MachineDeployment that works today, and make no new user data for
    it.
  releases: Based on the source of operating-system-manager at commit 9131d36. The problem was reproduced on v1.11.3.
  refused: update-drops-provider-in-use
  accepted: update-drops-unused-provider

profile-in-use:
  why: >-
    When its OperatingSystemProfile is deleted, a MachineDeployment keeps its old user data, so servers are still
    created. The join token in that data lasts an hour and is no longer renewed, so those servers never become nodes.
  releases: Based on the source of operating-system-manager at commit 9131d36. The problem was reproduced on v1.11.3.
  refused: delete-profile-in-use
  accepted: delete-profile-without-live-users

default-profile-in-use:
  why: >-
    The controller recreates a deleted default OperatingSystemProfile at once, unless it runs with
    `-disable-default-osps`. With that flag new servers stop joining within an hour, so set this rule to `deny` if you
    use the flag.
  releases: Based on the source of operating-system-manager at commit 9131d36, and on running it at v1.11.3.
  refused: delete-default-profile-in-use
  accepted: delete-profile-without-live-users
