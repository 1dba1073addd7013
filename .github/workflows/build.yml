name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: Swatinem/rust-cache@v2
      - name: Check format and lints, and test with a display, a pad, sound and a terminal
        if: runner.os == 'Linux'
        run: scripts/test
      - name: Test without devices
        if: runner.os != 'Linux'
        run: cargo test --locked --no-fail-fast

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the C library that it was built with, or a later one.
          - { os: ubuntu-22.04, kinds: archive deb }
          - { os: windows-latest, kinds: windows }
          - { os: macos-latest, kinds: archive }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'macOS'
        run: brew install help2man
      - run: scripts/package ${{ matrix.kinds }}
      - name: Check the .deb, install it and play it
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y lintian desktop-file-utils ./target/packages/*.deb
          lintian --fail-on error target/packages/*.deb
          desktop-file-validate /usr/share/applications/morabis.desktop
          { cat tests/fixtures/tutorial-keys.txt; echo state; } |
            /usr/games/morabis /t --module tutorial --seed 1 --script - | grep '"status":"won"'
      - uses: actions/upload-artifact@v4
        with:
          name: morabis-${{ runner.os }}
          path: target/packages/*
          if-no-files-found: error
