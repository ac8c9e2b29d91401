name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 26
          cache: npm
      # The newest that Hermes 0.19.0 accepts.
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: browser-actions/setup-chrome@v2
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run test:package
      # The crontab test works in a namespace of its own, which Ubuntu keeps from plain users.
      - if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test

  portable:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 26
          cache: npm
      - run: npm ci
      # Makes the zip, then unzips and runs it.
      - run: node test/package/check-package.ts --portable
      # An artifact loses file modes; the zip inside it keeps them.
      - uses: actions/upload-artifact@v4
        with:
          name: hermes-fix-${{ runner.os }}-${{ runner.arch }}
          path: release/*.zip
          compression-level: 0
          if-no-files-found: error

  # A third party's repackaging of Hermes runs here, so the checkout keeps no token.
  later-builds:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - uses: actions/setup-python@v5
        with:
          python-version: |
            3.14
            3.13
      - uses: browser-actions/setup-chrome@v2
      - run: npm ci
      - run: npm run test:builds -- --project '!0.19.0'
