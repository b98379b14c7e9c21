placeholder-image:
  why: >-
    The provider's stock templates contain a placeholder image name that a variable or a patch should replace. Prism
    Central has no image of that name, and a machine whose image is not found fails permanently.
  releases: >-
    Based on the source of the Nutanix provider at commit 946f0db3. The problem was reproduced on v1.10.3, against its
    own mocks.
  refused: machine-with-placeholder
  accepted: machine-with-a-vm

placeholder-in-template:
  why: >-
    Every machine that is created from a template with a placeholder image fails, unless a ClusterClass patches the
    image first. Admission cannot tell whether a ClusterClass will do so, so this is only a warning.
  releases: >-
    Based on the source of the Nutanix provider at commit 946f0db3. The problem was reproduced on v1.10.3, against its
    own mocks.
  refused: template-with-placeholder
  accepted: name-in-catalogue

invalid-image-reference:
  why: >-
    The provider has no validating webhook, and can never resolve an incomplete or contradictory image reference. It
    finds a data disk's source only by UUID, although the CRD accepts a name.
  releases: >-
    Based on the source of the Nutanix provider at commit 946f0db3. From v1.6.0, its CRD refuses a machine with both
    or neither of `image` and `imageLookup`. In v1.7.1 and from v1.8.0, the CRD also refuses a `type` without the
    matching field.
  refused: type-uuid-with-name
  accepted: uuid-listed

broken-image-lookup:
  why: >-
    The provider renders `imageLookup.format` as a Go template, and uses the result as a regular expression. It finds
    no image if the template fails, and panics if the expression is invalid.
  releases: >-
    Based on the source of the Nutanix provider at commit 946f0db3. The problem was reproduced on v1.10.3, against its
    own mocks.
  refused: lookup-is-a-glob
  accepted: lookup-matches-catalogue

unlisted-image:
  why: >-
    A machine whose image is not found fails permanently. Admission cannot ask Prism Central, so it catches a misspelt
    image only if you list your images in the settings `imageNames` and `imageUUIDs`.
  reports:
    - https://github.com/nutanix-cloud-native/cluster-api-provider-nutanix/issues/281
  releases: >-
    Based on the source of the Nutanix provider at commit 946f0db3. The problem was reproduced on v1.10.3, against its
    own mocks.
  refused: name-not-in-catalogue
  accepted: name-in-catalogue

image-case-differs:
  why: >-
    The name differs from an entry in `imageNames` only by case. The image may not be found, and the machine would
    then fail permanently. This is only a warning, because it is not confirmed whether Prism Central ignores case in a
    name.
  releases: Based on the source of the Nutanix provider at commit 946f0db3.
  refused: case-differs
  accepted: name-in-catalogue

template-may-fail:
  why: >-
    `imageLookup.format` may render for today's machines and fail for another operating system or Kubernetes version.
    Such a machine gets no image.
  releases: Based on the source of the Nutanix provider at commit 946f0db3.
  refused: lookup-fault-in-a-branch
  accepted: lookup-matches-catalogue

template-too-complex:
  why: >-
    The policy limits its work so that it answers before admission times out. A fault in the unchecked part of
    `imageLookup.format` would leave machines without an image.
  releases: This is bulkhead's own limit, so it concerns no upstream release.
  refused: lookup-past-the-limits
  accepted: lookup-matches-catalogue
