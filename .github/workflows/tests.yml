name: Tests

on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: bash .ci/run

  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.10", "3.13"]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool
      - name: Hold the oldest Python to the lowest versions allowed
        if: matrix.python == '3.10'
        run: python -m pip install $(sed 's/>=/==/' requirements.txt)
      - run: python -m pip install -r requirements.txt pytest pytest-xdist hypothesis
      - run: python -m pytest -n auto
      - name: Build the stand-alone folder
        if: matrix.python == '3.13'
        run: python -m pip install pyinstaller pillow && python -m game.tools.standalone
