placeholder-image:
  why: >-
    The provider's stock templates hold a stand-in that a variable or a patch should replace. Prism Central has no
    image of that name, and a machine whose image is not found fails for good.
  releases: >-
    The Nutanix provider, which was read at commit 946f0db3. The harm was reproduced on v1.10.3, against its own
    mocks.
  refused: machine-with-placeholder
  accepted: machine-with-a-vm

placeholder-in-template:
  why: >-
    Every machine that is made from this template fails, unless a ClusterClass patches the image first. Admission
    cannot tell whether one will, so this is only a warning.
  releases: >-
    The Nutanix provider, which was read at commit 946f0db3. The harm was reproduced on v1.10.3, against its own
    mocks.
  refused: template-with-placeholder
  accepted: name-in-catalogue

invalid-image-reference:
  why: >-
    The provider has no validating webhook, and can never resolve such a reference. It looks a data disk's source up
    by uuid alone, although the CRD accepts a name.
  releases: >-
    The Nutanix provider, which was read at commit 946f0db3. Its CRD refuses both or neither field from v1.6.0, and a
    `type` without its field in v1.7.1 and from v1.8.0.
  refused: type-uuid-with-name
  accepted: uuid-listed

broken-image-lookup:
  why: >-
    The provider renders the format as a Go template, and uses the result as a regular expression. It finds no image
    if the template fails, and panics if the expression is invalid.
  releases: >-
    The Nutanix provider, which was read at commit 946f0db3. The harm was reproduced on v1.10.3, against its own
    mocks.
  refused: lookup-is-a-glob
  accepted: lookup-matches-catalogue

unlisted-image:
  why: >-
    A machine whose image is not found fails for good. Admission cannot ask Prism Central, so it catches a misspelt
    image only if you list yours in `imageNames` and `imageUUIDs`.
  reports:
    - https://github.com/nutanix-cloud-native/cluster-api-provider-nutanix/issues/281
  releases: >-
    The Nutanix provider, which was read at commit 946f0db3. The harm was reproduced on v1.10.3, against its own
    mocks.
  refused: name-not-in-catalogue
  accepted: name-in-catalogue

image-case-differs:
  why: >-
    The image may not be found, and the machine would then fail for good. This is only a warning, because it is not
    confirmed whether Prism Central ignores case in a name.
  releases: The Nutanix provider, which was read at commit 946f0db3.
  refused: case-differs
  accepted: name-in-catalogue

template-may-fail:
  why: >-
    `imageLookup.format` may render for today's machines and fail for another operating system or Kubernetes version.
    Such a machine gets no image.
  releases: The Nutanix provider, which was read at commit 946f0db3.
  refused: lookup-fault-in-a-branch
  accepted: lookup-matches-catalogue

template-too-complex:
  why: >-
    The checker limits its work so that it answers before admission times out. A fault in the unchecked part of
    `imageLookup.format` would leave machines without an image.
  releases: This is bulkhead's own limit, so it concerns no upstream release.
  refused: lookup-past-the-limits
  accepted: lookup-matches-catalogue
