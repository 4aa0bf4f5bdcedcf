name: tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    container: python:3.13-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - uses: mamba-org/setup-micromamba@v2 # to fetch Python for Windows
        with:
          init-shell: none
      - run: bash .ci/run

  systems:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.10", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool x11-xkb-utils xkb-data
      # On macOS and Windows, a new child must not take the keyboard from the editor.
      - run: env -u CI python tests/run.py -q tests/coach/test_window_child.py
        shell: bash
      # Tests that need xdotool, Chromium or a newer Python skip where those are
      # missing. The job above is the one in which nothing may be skipped.
      - run: env -u CI python tests/run.py -q
        shell: bash
