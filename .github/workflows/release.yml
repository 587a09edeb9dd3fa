name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  # jlink trims the Java that it runs on, so each bundle is made on its own system.
  bundle:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, pictures: png gif, portable: true }
          - { os: ubuntu-24.04-arm, pictures: png gif }
          - { os: macos-latest }
          - { os: macos-15-intel }
          - { os: windows-latest }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 25, cache: maven }
      - run: scripts/setup --yes
        if: runner.os == 'Linux'
      - run: mvn -B -Dmaven.test.skip package
      - name: Check that the tag is the version in pom.xml
        run: test -f "target/skyline-${GITHUB_REF_NAME#v}.zip"
      - name: Make the bundle and try it
        run: |
          bundle=$(scripts/bundle)
          read -r -a formats <<<"svg html stl 3mf obj glb $PICTURES"
          scripts/try-archive "$bundle" "${formats[@]}"
          mkdir release
          mv "$bundle" release
        env:
          PICTURES: ${{ matrix.pictures }}
      - name: Add the files that run on every system
        if: matrix.portable
        run: mv target/skyline.jar target/skyline-*.tar.gz target/skyline-*.zip release
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: release

  publish:
    needs: [test, bundle]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      # The Action downloads skyline.jar and SHA256SUMS by these names.
      - run: sha256sum skyline* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes skyline* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  action:
    name: The Action starts from the release
    needs: publish
    if: ${{ !github.event.repository.private }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - id: fetch
        run: GITHUB_ACTION_PATH=$PWD action/fetch
        env:
          ACTION_REPOSITORY: ${{ github.repository }}
          ACTION_REF: ${{ github.ref_name }}
      - run: test "$("$JAVA_HOME_17_X64/bin/java" -jar "$JAR" --version)" = "skyline ${GITHUB_REF_NAME#v}"
        env:
          JAR: ${{ steps.fetch.outputs.jar }}
