name: Test and build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # An old Ubuntu, because the executable needs a C library at least as new as its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: |
          python -m pip install -e ".[dev]"
          python -m pytest
          python tools/build_executable.py
      - name: Pack
        # Archives keep the permission to run, which a bare download loses.
        run: |
          mkdir release
          case "$RUNNER_OS" in
            Linux) tar -C dist -czf release/backtrack-linux.tar.gz backtrack ;;
            macOS) ditto -c -k --keepParent dist/backtrack.app release/backtrack-macos.zip ;;
            Windows) cp dist/backtrack.exe release/ ;;
          esac
      - uses: actions/upload-artifact@v4
        with:
          name: backtrack-${{ runner.os }}
          path: release/*

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
