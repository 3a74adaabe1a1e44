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
          # The integration tests start Postgres, which only the Linux runner has on hand.
          - { os: macos-latest, steps: unit course cli release }
          - { os: windows-latest, steps: unit course cli release }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm test -- ${{ matrix.steps }}
