name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

# The jobs run on Debian 12, whose C library is the oldest that the packages must suit.
jobs:
  test:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: tests/run
      - run: tests/lint

  package:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --privileged --init # the checks mount /proc in their scratch roots
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - name: Check that the tag names this version
        run: grep -F "project(Parlour VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: packaging/verify deb rpm tar windows source debian13
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/dist/
          if-no-files-found: error

  release:
    needs: [test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
