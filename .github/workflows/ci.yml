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
        include:
          - os: ubuntu-latest
            steps: format lint types site-types unit course cli integration browser release
          # Network namespaces need root, which also lets the step install WebKitGTK.
          - { os: ubuntu-latest, steps: linux, as: sudo --preserve-env env "PATH=$PATH" }
          # The integration tests start Postgres, which only the Linux runner has on hand.
          - { os: macos-latest, steps: unit course cli release }
          - { os: windows-latest, steps: unit course cli release }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 26
          cache: npm
      # The tests get llama.cpp from conda-forge.
      - if: contains(matrix.steps, 'integration')
        uses: mamba-org/setup-micromamba@v2
      - run: ${{ matrix.as }} npm test -- ${{ matrix.steps }}
