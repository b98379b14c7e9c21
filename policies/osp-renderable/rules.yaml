template-syntax:
  why: >-
    operating-system-manager's webhook never parses a template. When `spec.version` changes, the controller deletes
    the working user data before it renders the replacement. If the template does not parse, new machines wait for
    user data indefinitely.
  releases: >-
    operating-system-manager up to v1.11.3. Before v1.5.3 such a template crashes the controller, and the setting
    `osmVersion` tells the policy which release's template functions to allow.
  refused: escaped-quotes
  accepted: braces-escaped-in-file

template-fails:
  why: >-
    Go finds an unknown field or a wrong argument only when it renders the template. The fault stays hidden until the
    controller next reconciles a MachineDeployment, whose new machines then get no user data.
  releases: >-
    operating-system-manager up to v1.11.3. The fields that a template can read changed in v1.2.0, v1.5.3, v1.6.1,
    v1.8.0, v1.9.0 and v1.10.0, and the setting `osmVersion` selects the release to check against.
  refused: release-without-pause-image
  accepted: branch-for-unsupported-provider

second-parse:
  why: >-
    The controller parses the output of a sub-template a second time, as a template. Braces that are meant for another
    program therefore need escaping twice in a sub-template, or machines get no user data.
  releases: Based on the source of operating-system-manager at commit 9131d36. The problem was reproduced on v1.11.3.
  refused: braces-escaped-once-in-sub-template
  accepted: braces-escaped-twice-in-sub-template

missing-inline:
  why: >-
    The CRD accepts a file without `content.inline`, and the controller panics on it. No user data is made from that
    OperatingSystemProfile.
  releases: Based on the source of operating-system-manager at commit 9131d36. Before v1.6.0 a panic kills the process.
  refused: file-without-inline
  accepted: empty-file

unguarded-pointer:
  why: >-
    Some fields that a template can read are nil unless the MachineDeployment or the controller has the matching
    setting. A template that uses such a field without testing it works for some MachineDeployments, and gives others
    no user data.
  releases: Based on the source of operating-system-manager at commit 9131d36. The problem was reproduced on v1.11.3.
  refused: unguarded-network-config
  accepted: guards-and-runtime-template

template-may-fail:
  why: >-
    The template may render for today's machines and fail for others, which then get no user data. This is only a
    warning, because the faulty part of the template might never run.
  releases: Based on the source of operating-system-manager at commit 9131d36.
  refused: branch-the-checker-cannot-decide
  accepted: branch-for-unsupported-provider

template-too-complex:
  why: >-
    The policy limits its work so that it answers before admission times out. A fault in the unchecked part of the
    file would leave new machines without user data.
  releases: This is bulkhead's own limit, so it concerns no upstream release.
  refused: nested-past-the-limit
  accepted: nested-to-the-limit

version-unchanged:
  why: >-
    Kubermatic updates a user cluster's copy of a profile only when `spec.version` differs. Existing clusters silently
    miss this edit while new clusters get it, so the same version has different content in different clusters.
  releases: Based on the source of Kubermatic at commit 2974df5bdc.
  refused: custom-profile-edited-without-new-version
  accepted: custom-profile-with-new-version

octal-permissions:
  why: >-
    YAML reads `0644` as the number 420, and the controller reads those digits as octal again. The file gets the mode
    0420, so write `644` instead.
  releases: Based on the source of operating-system-manager at commit 9131d36. The problem was reproduced on v1.11.3.
  refused: permissions-read-as-octal
  accepted: permissions-as-meant

invalid-ignition-mode:
  why: >-
    Ignition reads a four-digit `permissions` value as decimal, and refuses a mode above 4095. The conversion to
    Ignition then fails, and machines get no user data.
  releases: Based on the source of operating-system-manager at commit 9131d36. The problem was reproduced on v1.11.3.
  refused: flatcar-modes-out-of-range
  accepted: flatcar-long-modes-in-decimal

bad-ignition-indentation:
  why: >-
    The controller pastes each file into a YAML document, and YAML takes a block's indentation from its first line. If
    a file's first line is indented more than a later line, the document becomes invalid, so its conversion to
    Ignition fails and machines get no user data.
  releases: Based on the source of operating-system-manager at commit 9131d36. The problem was reproduced on v1.11.3.
  refused: flatcar-file-begins-indented
  accepted: flatcar-harmless-indentation
