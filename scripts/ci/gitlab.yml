# A job for GitLab CI that checks a merge request. It writes a note if the CI/CD variable BULKHEAD_TOKEN holds an
# access token with the scope `api`, because a job's own token cannot write notes.
spec:
  inputs:
    repository:
      description: The URL of bulkhead's repository, which has the scripts and the releases.
    ref:
      description: The tag or branch that this template is included from.
    path:
      description: The files or folders to check, one on each line.
      default: .
    arguments:
      description: Further options of `bulkhead check`, one on each line, such as `--settings values.yaml`.
      default: ""
    fail-on:
      description: The mildest finding that fails the job.
      options: [deny, warn]
      default: deny
    comment-id:
      description: The name of the job and of its note. Jobs with different names keep separate notes.
      default: bulkhead
    version:
      description: The release to install. The default is the version at `ref`.
      default: ""
    binary:
      description: The name or path of a bulkhead that the image has. If it is set, no release is downloaded.
      default: ""
    stage:
      description: The stage of the job.
      default: test
    image:
      description: An image with glibc 2.35 or later, bash, git, curl, and either jq or apt-get.
      default: buildpack-deps:bookworm-scm
---
"$[[ inputs.comment-id ]]":
  stage: $[[ inputs.stage ]]
  image: $[[ inputs.image ]]
  rules: [{ if: $CI_MERGE_REQUEST_IID }]
  variables:
    BULKHEAD_REPOSITORY: { value: "$[[ inputs.repository ]]", expand: false }
    BULKHEAD_REF: { value: "$[[ inputs.ref ]]", expand: false }
    BULKHEAD_PATH: { value: "$[[ inputs.path ]]", expand: false }
    BULKHEAD_ARGUMENTS: { value: "$[[ inputs.arguments ]]", expand: false }
    BULKHEAD_FAIL_ON: { value: "$[[ inputs.fail-on ]]", expand: false }
    BULKHEAD_COMMENT_ID: { value: "$[[ inputs.comment-id ]]", expand: false }
    BULKHEAD_VERSION: { value: "$[[ inputs.version ]]", expand: false }
    BULKHEAD_BINARY: { value: "$[[ inputs.binary ]]", expand: false }
  script:
    # An include brings only this file. The scripts go outside the project, so that they are not checked with it.
    - bulkhead_source=$(mktemp -d)
    - git -c advice.detachedHead=false clone --quiet --depth 1 --branch "$BULKHEAD_REF" -- "$BULKHEAD_REPOSITORY" "$bulkhead_source"
    - '"$bulkhead_source/scripts/ci/gitlab"'
  artifacts:
    when: always
    reports:
      junit: bulkhead.xml
      codequality: bulkhead-code-quality.json
