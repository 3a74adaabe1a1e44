# Copy this to .github/workflows/ in a private repository that holds:
#   hand-ins/                     a folder or a zip for each learner, or a platform's download, unpacked
#   roster.csv                    the gradebook, if you want it filled in
#   typed-agents-workshop-*.tgz   the course, from `npm pack`
name: Grade the cohort

on:
  workflow_dispatch:
    inputs:
      stages:
        description: The stages that you set, such as 1-11 or 1-4,7. Leave this empty for all of them
        required: false
      seed:
        description: Leave this empty for one that learners have not seen, or repeat a report's
        required: false

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - run: npm install --prefix grader ./typed-agents-workshop-*.tgz
      - name: Grade
        env:
          SEED: ${{ inputs.seed }}
          STAGES: ${{ inputs.stages }}
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        # Exit code 1 means that someone did not pass, which is no reason to stop.
        run: >
          grader/node_modules/.bin/workshop cohort hand-ins --out shard
          --shard "$SHARD" ${SEED:+--seed "$SEED"} ${STAGES:+--stage "$STAGES"}
          $([ -f roster.csv ] && echo --roster roster.csv) || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard
          include-hidden-files: true

  merge:
    needs: grade
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 26
      - run: npm install --prefix grader ./typed-agents-workshop-*.tgz
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - name: Merge
        run: grader/node_modules/.bin/workshop merge shards/* --out results || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v4
        with:
          name: results
          path: results
          include-hidden-files: true
