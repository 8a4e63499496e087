name: Test and build

on:
  push:
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # Debian 12, because the executable needs a C library at least as new as its builder's.
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v2
        with:
          # A login shell would find it too, but Debian's resets PATH, and so loses our Python.
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web
      # An archive keeps the permission to run, which a bare download loses.
      - run: tar -C dist -czf backtrack-linux.tar.gz backtrack
      - uses: actions/upload-artifact@v6
        with:
          name: backtrack-linux
          path: backtrack-linux.tar.gz
      - uses: actions/upload-artifact@v6
        with:
          name: licences
          path: build/licences

  pages:
    if: github.event_name == 'push' && github.ref_name == github.event.repository.default_branch
    needs: linux
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  others:
    needs: linux
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, name: windows }
          - { os: macos-latest, name: macos-apple-silicon }
          - { os: macos-15-intel, name: macos-intel }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v7
        with:
          name: licences
          path: build/licences
      - run: |
          python -m pip install -e ".[dev]"
          python -m pytest
          python tools/build_executable.py --release
          mkdir release
      - if: runner.os == 'macOS'
        run: ditto -c -k --keepParent dist/backtrack.app release/backtrack-${{ matrix.name }}.zip
      - if: runner.os == 'Windows'
        run: cp dist/backtrack.exe dist/backtrack-cli.exe release/
      - uses: actions/upload-artifact@v6
        with:
          name: backtrack-${{ matrix.name }}
          path: release/*

  release:
    if: github.ref_type == 'tag'
    needs: others
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: backtrack-*
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
