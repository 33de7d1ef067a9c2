name: Tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: bash .ci/run

  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.10", "3.15"]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool
      - name: Hold the oldest Python to the lowest versions allowed
        if: matrix.python == '3.10'
        run: | # Only the first ">=" of a line is a version's. A later one belongs to its marker.
          sed -E 's/^([a-z-]+)>=/\1==/' requirements.txt >"$RUNNER_TEMP/lowest.txt"
          python -m pip install -r "$RUNNER_TEMP/lowest.txt"
      - run: python -m pip install -r requirements.txt pytest pytest-xdist hypothesis
      - run: python -m pytest -n auto
