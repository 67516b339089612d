# Tries the three platforms that users have. .ci/run has the linters and the remaining layers of tests.
name: Platforms

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    # With no image there is no container. Some tests on Linux mount a small disk.
    container:
      image: ${{ matrix.image }}
      options: --privileged --init
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - name: Windows
            os: windows-latest
          - name: macOS
            os: macos-latest
          # As root on Debian the tests install their own compilers.
          - name: Linux
            os: ubuntu-latest
            image: debian:12
            display: xvfb-run --auto-servernum
    steps:
      - if: runner.os == 'Linux'
        run: |
          apt-get update -qq
          apt-get install -y -qq curl git xauth xvfb libasound2 libgbm1 libgtk-3-0 libnss3 libxkbfile1
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: actions/setup-go@v5
        with:
          go-version: stable
          cache: false
      - uses: dtolnay/rust-toolchain@stable
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v5
        with:
          python-version: '3.11'
      - if: runner.os != 'Linux'
        run: python -m pip install debugpy
      # PowerShell would take the two dashes for its own.
      - run: npm test -- unit programs
        shell: bash
      - if: ${{ !cancelled() }}
        run: ${{ matrix.display }} npm run test:desktop
        shell: bash
