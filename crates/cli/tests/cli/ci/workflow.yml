# actionlint reads an action only where a workflow uses it, so `make lint-workflows` gives it this one.
on: pull_request

permissions:
  contents: read
  pull-requests: write

jobs:
  bulkhead:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        with:
          path: clusters
          arguments: --settings values.yaml
          fail-on: warn
          comment-id: production
