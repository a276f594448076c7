# Changes that need no pull request: replace or target a resource, record drift, destroy everything, release a lock.
# The first job plans. A reviewer of the environment "production" reads its summary, and the second job applies it.
name: Infrastructure by hand

on:
  workflow_dispatch:
    inputs:
      mode:
        description: What to plan.
        type: choice
        options: [normal, refresh-only, destroy]
        default: normal
      replace:
        description: The address of a resource to replace.
      target:
        description: The address to limit the plan to.
      plan:
        description: Instead of planning, the fingerprint of a plan to apply.
      lock-id:
        description: Instead of planning, the id of a state lock to release.

permissions: {}

jobs:
  plan:
    if: ${{ !inputs.plan && !inputs.lock-id }}
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
    outputs:
      changes: ${{ steps.plan.outputs.changes }}
      fingerprint: ${{ steps.plan.outputs.fingerprint }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: plan
        uses: OWNER/planseal@v1
        with:
          command: plan
          working-directory: infrastructure
          git-state: true
          encryption-key: ${{ secrets.PLANSEAL_KEY }}
          destroy: ${{ inputs.mode == 'destroy' }}
          refresh-only: ${{ inputs.mode == 'refresh-only' }}
          replace: ${{ inputs.replace }}
          target: ${{ inputs.target }}

  apply:
    needs: plan
    if: ${{ !cancelled() && !inputs.lock-id && (inputs.plan || (needs.plan.result == 'success' && needs.plan.outputs.changes == 'true')) }}
    runs-on: ubuntu-latest
    environment: production
    permissions:
      actions: read
      contents: write # for git-state; with a backend, read is enough
      pull-requests: write # to mark open pull requests' plans outdated
      statuses: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/planseal@v1
        with:
          command: apply
          working-directory: infrastructure
          git-state: true
          encryption-key: ${{ secrets.PLANSEAL_KEY }}
          lock-timeout: 30m
          plan: ${{ inputs.plan || needs.plan.outputs.fingerprint }}
          require-environment: production

  unlock:
    if: inputs.lock-id
    runs-on: ubuntu-latest
    environment: production
    permissions:
      actions: read
      contents: write # for git-state; with a backend, read is enough
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/planseal@v1
        with:
          command: unlock
          working-directory: infrastructure
          git-state: true
          encryption-key: ${{ secrets.PLANSEAL_KEY }}
          lock-id: ${{ inputs.lock-id }}
          require-environment: production
