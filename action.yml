name: bulkhead
description: Says what a pull request does to Cluster API clusters, on its lines and in one comment.

inputs:
  path:
    description: The files or folders to check, one on each line.
    default: .
  arguments:
    description: Further options of `bulkhead check`, one on each line, such as `--settings values.yaml`.
    default: ""
  fail-on:
    description: The mildest finding that fails the job, which is `deny` or `warn`.
    default: deny
  comment-id:
    description: The name of this job's comment. Jobs with different names keep separate comments.
    default: bulkhead
  token:
    description: A token that may write to pull requests. If it is empty, no comment is written.
    default: ${{ github.token }}
  version:
    description: The release to install. The default is the version of this action.
    default: ""
  repository:
    description: The URL of the repository that has the release. The default is the repository of this action.
    default: ""
  binary:
    description: The name or path of a bulkhead that is already installed. If it is set, nothing is downloaded.
    default: ""

runs:
  using: composite
  steps:
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/ci/github"'
      env:
        BULKHEAD_PATH: ${{ inputs.path }}
        BULKHEAD_ARGUMENTS: ${{ inputs.arguments }}
        BULKHEAD_FAIL_ON: ${{ inputs.fail-on }}
        BULKHEAD_COMMENT_ID: ${{ inputs.comment-id }}
        BULKHEAD_TOKEN: ${{ inputs.token }}
        BULKHEAD_VERSION: ${{ inputs.version }}
        BULKHEAD_REPOSITORY: ${{ inputs.repository }}
        BULKHEAD_BINARY: ${{ inputs.binary }}
        BULKHEAD_ACTION_REPOSITORY: ${{ github.action_repository }}
