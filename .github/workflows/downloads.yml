name: Downloads

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs the C library that it was built with or a later one. This has glibc 2.35.
          - system: ubuntu-latest
            container: ubuntu:22.04
          - system: macos-latest
          - system: windows-latest
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - name: Prepare the container
        if: matrix.container
        run: |
          apt-get update
          apt-get install -y --no-install-recommends binutils ca-certificates libsqlite3-0
          echo LANG=C.UTF-8 >>"$GITHUB_ENV"
          # The Pythons in the runner's own cache need its newer glibc. With an empty one, setup-python fetches another.
          echo AGENT_TOOLSDIRECTORY=/opt/tools >>"$GITHUB_ENV"
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: See that the tag is the game's version
        if: github.ref_type == 'tag'
        run: test "$(python main.py --version | tr -d '\r')" = "Fox Games ${GITHUB_REF_NAME#v}"
      - run: python -m pip install -r requirements.txt pyinstaller pillow
      - run: python -m game.tools.standalone
      - name: Unpack it, start it, and play both games with a phone
        run: python .ci/started.py dist/fox-games-*
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}
          path: dist/fox-games-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: downloads
          merge-multiple: true
      - name: Attach the downloads to the tag's release
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --title "Fox Games ${GITHUB_REF_NAME#v}" --generate-notes
          gh release upload "$GITHUB_REF_NAME" downloads/* --clobber
