name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions: { contents: read }
jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        # The CLI is for Node 26. GitHub runs the action on Node 24, the newest that its runner has.
        node: [26, 24]
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Let the sandbox create user namespaces
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      # Lint, types, tests, and the check that dist matches src.
      - run: bash .ci/run
  cli:
    runs-on: ${{ matrix.os }}
    strategy:
      matrix:
        os: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 26, cache: npm }
      - run: npm ci --ignore-scripts
      - run: node dist/cli.js --all src --dry-run
      - run: npm run demo
