name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  CARGO_PROFILE_DEV_DEBUG: "false"

defaults:
  run:
    shell: bash

jobs:
  # Lints, the tests that need outside programs, and Slurm.
  everything:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
        with:
          toolchain: "1.95"
          components: clippy, rustfmt
      - uses: Swatinem/rust-cache@v2
      - name: Install what Ubuntu lacks
        run: |
          "$CONDA/bin/conda" create -qy -p "$RUNNER_TEMP/tools" --override-channels -c conda-forge \
            actionlint pdfcpu
          echo "$RUNNER_TEMP/tools/bin" >>"$GITHUB_PATH"
      - run: .ci/run
      - name: Run the manual's Slurm array
        run: |
          sudo apt-get update -q
          sudo apt-get install -qy --no-install-recommends slurmctld slurmd slurm-client munge
          sudo scripts/check-slurm

  platform:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
        with:
          toolchain: "1.95"
      - uses: Swatinem/rust-cache@v2
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: cargo test --locked --no-fail-fast
      - name: Make a release of this build
        id: local
        run: |
          scripts/package-binary target/debug/sudoku-press "$RUNNER_TEMP/releases"
          folder=$RUNNER_TEMP/releases
          [[ $RUNNER_OS != Windows ]] || folder=/$(cygpath -m "$folder")
          echo "url=file://$folder" >>"$GITHUB_OUTPUT"
      - name: Install it and check the sample pack, with our own action
        uses: ./
        with:
          recipe: output/sample.toml
          releases: ${{ steps.local.outputs.url }}
      - name: Test the Python package
        run: |
          python -m pip install '.[test]'
          python -m pytest
