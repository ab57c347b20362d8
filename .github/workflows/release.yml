name: Release
on:
  release:
    types: [released]
permissions: { contents: read }
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 26 }
      - name: The tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - name: Let the sandbox create user namespaces
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run
  move-tag:
    needs: check
    runs-on: ubuntu-latest
    permissions: { contents: write }
    steps:
      - uses: actions/checkout@v6
        with: { fetch-depth: 0 }
      # The major tag has no release of its own, since an immutable release would lock it.
      - name: Move the major tag, such as v1
        run: |
          major="${GITHUB_REF_NAME%%.*}"
          newest="$(git tag --list "$major.*" --sort=-version:refname | grep -v -- - | head -n 1)"
          git push --force origin "$newest^{commit}:refs/tags/$major"
