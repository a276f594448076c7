# Publishing a release such as v1.2.3 moves the tag v1 to it, once its committed bundles are shown to match its source.
name: Release

on:
  release:
    types: [released]

permissions: {}

jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          package-manager-cache: false
      - run: npm ci
      - run: npm run bundle -- --check

  # A job of its own, so that no installed package runs beside a token that can write.
  move-major-tag:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - run: bash .ci/move-major-tag "$GITHUB_REF_NAME"
