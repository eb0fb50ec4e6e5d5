name: Release

# Run by hand, it builds and tries everything, and publishes nothing.
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - name: Require the tag that the action will look for
        if: github.event_name == 'push'
        run: |
          source scripts/action/common.sh
          [[ $GITHUB_REF_NAME == "v$(own_version)" ]] ||
            fail "the tag is $GITHUB_REF_NAME, but Cargo.toml has the version $(own_version)"

  build:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        # Linux builds against glibc 2.28, since clusters run old systems.
        include:
          - { os: ubuntu-24.04, container: quay.io/pypa/manylinux_2_28_x86_64 }
          - { os: ubuntu-24.04-arm, container: quay.io/pypa/manylinux_2_28_aarch64 }
          - { os: macos-15 }
          - { os: macos-15-intel }
          - { os: windows-2025 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
        with:
          toolchain: "1.95"
      - if: matrix.container
        run: echo /opt/python/cp312-cp312/bin >>"$GITHUB_PATH"
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Build and try the program
        run: |
          cargo build --release --locked
          target/release/sudoku-press build output/sample.toml --check
          scripts/package-binary target/release/sudoku-press target/archives
          mkdir dist
          mv target/archives/*/*.tar.gz dist
      - name: Build and try the wheel
        run: |
          python -m pip install 'maturin>=1.9.4,<2'
          python -m maturin build --release --locked --out dist
          wheels=(dist/*-abi3-*.whl)
          python -m pip install "${wheels[0]}[test]"
          python -m pytest
          sudoku-press build output/sample.toml --check
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.os }}
          path: dist
          if-no-files-found: error

  sdist:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
        with:
          toolchain: "1.95"
      - uses: actions/setup-python@v6
        with:
          python-version: "3.10"
      - name: Build and try the sdist
        run: |
          python -m pip install 'maturin>=1.9.4,<2'
          python -m maturin sdist --out dist
          python -m pip install dist/*.tar.gz
          sudoku-press build output/sample.toml --check
      - name: Collect the notices of all that the programs and wheels link
        run: scripts/check_licences.py dist/NOTICES.txt
      - uses: actions/upload-artifact@v7
        with:
          name: dist-source
          path: dist
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: [build, sdist]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          path: dist
          merge-multiple: true
      - name: Publish the files with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          (cd dist && sha256sum -- *) >SHA256SUMS
          flags=(--verify-tag --generate-notes)
          [[ $GITHUB_REF_NAME != *-* ]] || flags+=(--prerelease)
          gh release create "$GITHUB_REF_NAME" "${flags[@]}" SHA256SUMS dist/*
