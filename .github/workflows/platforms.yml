name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python packaging/start.py test
        env:
          # Without a screen, Qt looks for Windows' fonts only here.
          QT_QPA_FONTDIR: ${{ runner.os == 'Windows' && 'C:\Windows\Fonts' || '' }}

  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-latest, program: kathdesk/kathdesk, suffix: .exe }
          - { system: macos-latest, program: kathdesk/kathdesk.app/Contents/MacOS/kathdesk, suffix: "" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    env:
      PROGRAM: dist/${{ matrix.program }}
      SUFFIX: ${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install --constraint packaging/tested-versions.txt . pyinstaller
      - name: Try the installed package
        run: python packaging/smoke_test.py kathdesk
      - run: python packaging/build_bundle.py dist
      - name: Try the bundle
        run: python packaging/smoke_test.py "$PROGRAM$SUFFIX" --window "$PROGRAM-window$SUFFIX"
      - name: Pack it, keeping links and permissions
        run: tar -czf kathdesk.tar.gz -C dist kathdesk
      - uses: actions/upload-artifact@v4
        with:
          name: kathdesk-${{ matrix.system }}
          path: kathdesk.tar.gz
