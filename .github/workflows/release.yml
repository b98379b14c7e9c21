name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

# Tags in the registry are checked before they are pushed, so two pushes must not overlap.
concurrency: release

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  push:
    needs: checks
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # Pinned, because another compiler gives other digests.
      - uses: dtolnay/rust-toolchain@1.96.0
        with:
          targets: wasm32-unknown-unknown
      - uses: docker/login-action@v3
        with:
          registry: ${{ vars.REGISTRY_HOST }}
          username: ${{ secrets.REGISTRY_USERNAME }}
          password: ${{ secrets.REGISTRY_PASSWORD }}
      - run: make push
        env:
          REGISTRY: ${{ vars.REGISTRY_HOST }}/${{ vars.REGISTRY_PATH }}
          RELEASE_TAG: ${{ github.ref_name }}
          COSIGN_KEY: ${{ secrets.COSIGN_PRIVATE_KEY != '' && 'env://COSIGN_PRIVATE_KEY' || '' }}
          COSIGN_PRIVATE_KEY: ${{ secrets.COSIGN_PRIVATE_KEY }}
          COSIGN_PASSWORD: ${{ secrets.COSIGN_PASSWORD }}
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: artifacts/dist
