name: checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  make:
    name: ${{ matrix.target }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: lint-rust, cache: lint }
          - { target: lint-go, cache: "" }
          - { target: lint-workflows, cache: "" }
          - { target: run, cache: run }
          - { target: test, cache: test }
          - { target: oracle, cache: oracle }
          - { target: binaries, cache: binaries }
          - { target: e2e, cache: e2e }
          - { target: controllers, cache: controllers }
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
        with:
          cache: ${{ matrix.cache }}
      - run: make ${{ matrix.target }}
      - if: failure() || cancelled()
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}-logs
          path: target/${{ matrix.target }}-logs
          if-no-files-found: ignore
