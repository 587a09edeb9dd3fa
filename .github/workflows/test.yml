name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17, cache: maven }
      - uses: actions/setup-node@v5
        with: { node-version: 22, cache: npm }
      # Ubuntu's "chromium" package is a snap, which cannot read the tests' temporary files.
      - run: echo CHROMIUM=google-chrome >>"$GITHUB_ENV"
      - run: scripts/setup --yes tests
      - run: scripts/test
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 25 }
      - name: The archive on Java 25
        run: scripts/try-archive target/skyline-*.tar.gz png gif jpg svg html stl 3mf obj glb

  # These runners promise no OpenGL 3.3, and a test that lacks it fails, so they run a named subset.
  without-opengl:
    name: ${{ matrix.os }}, without the OpenGL and Linux tests
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17, cache: maven }
      - run: mvn -B verify -DexcludedGroups=linux,opengl
      - run: scripts/try-archive target/skyline-*.zip svg html stl 3mf obj glb

  # A checkout has no release, so here the Action builds, or restores its build from the cache.
  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Make up a calendar
        run: printf 'date,count\n2024-01-01,3\n2024-06-01,8\n' > made-up.csv
      - id: skyline
        uses: ./
        with:
          source: made-up.csv
          options: --frames 4
      - run: test -s "$FOLDER/skyline-night.gif" && test -s "$FOLDER/skyline-day.gif"
        env:
          FOLDER: ${{ steps.skyline.outputs.folder }}
