# The action of this very commit, on examples/quickstart. It changes nothing but its own state, which is kept in git.
# Needs the secret PLANSEAL_KEY: `openssl rand -base64 32`.
name: Example

on:
  pull_request:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      plan:
        description: The fingerprint of a plan to apply. Leave it empty to make a plan.

permissions: {}

jobs:
  plan:
    if: github.event_name != 'push' && !inputs.plan
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
      pull-requests: write
      statuses: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./
        with:
          working-directory: examples/quickstart
          git-state: true
          encryption-key: ${{ secrets.PLANSEAL_KEY }}

  apply:
    if: github.event_name == 'push' || inputs.plan
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: write
      pull-requests: write
      statuses: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./
        with:
          working-directory: examples/quickstart
          git-state: true
          encryption-key: ${{ secrets.PLANSEAL_KEY }}
          lock-timeout: 10m
          plan: ${{ inputs.plan }}
