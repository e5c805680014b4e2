# Builds each bundle, then installs and uses it on a machine that has never seen the build.
name: Bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]
  pull_request:
    paths: [packaging/**, pyproject.toml, .github/workflows/bundles.yml]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An AppImage runs on no older a C library than it was built with.
          - {system: linux, runner: ubuntu-24.04, container: "python:3.11-bookworm"}
          - {system: macos, runner: macos-15}
          - {system: windows, runner: windows-2025}
    name: Build for ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: matrix.system != 'linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: matrix.system == 'linux'
        run: |
          apt-get update
          apt-get install -y squashfs-tools libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1
      - if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress
      - run: python packaging/bundle
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/*
          compression-level: 0
          if-no-files-found: error

  use:
    needs: build
    if: ${{ !cancelled() }} # One system's failed build must not hide how the others do.
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: linux, runner: ubuntu-24.04}
          - {system: macos, runner: macos-15}
          - {system: windows, runner: windows-2025}
    name: Use on ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          sparse-checkout: packaging
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install -c packaging/constraints.txt av pillow pillow-heif psutil
      - uses: actions/download-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist

      - if: matrix.system == 'linux'
        name: Use the AppImage
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb fuse3 libegl1 libgl1 libxkbcommon-x11-0 libxcb-shape0 libpulse0
          chmod +x dist/*.AppImage
          xvfb-run -a python packaging/bundle/try_out.py dist/*.AppImage

      - if: matrix.system == 'macos'
        name: Install and use the app
        env:
          THATPHOTO_DEVICE: cpu # The runners' GPU is only partly virtualised.
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/image" dist/*.dmg
          ditto "$RUNNER_TEMP/image/ThatPhoto.app" /Applications/ThatPhoto.app
          python packaging/bundle/try_out.py /Applications/ThatPhoto.app/Contents/Resources/thatphoto
          codesign --verify /Applications/ThatPhoto.app
          open /Applications/ThatPhoto.app
          sleep 30
          pgrep -f 'ThatPhoto.app/.*desktop_app.cli launch'

      - if: matrix.system == 'windows'
        name: Install, use and uninstall
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\ThatPhoto"
          $shortcut = "$env:APPDATA\Microsoft\Windows\Start Menu\Programs\ThatPhoto.lnk"
          $setup = Start-Process (Get-Item dist\*.exe).FullName /S -Wait -PassThru
          if ($setup.ExitCode -or -not (Test-Path $shortcut)) { throw "It was not installed." }
          python packaging\bundle\try_out.py "$folder\thatphoto.cmd"
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process "$folder\Uninstall.exe" /S -Wait
          if ((Test-Path $folder) -or (Test-Path $shortcut)) { throw "It was not removed." }
