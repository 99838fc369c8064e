name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  desktop:
    strategy:
      matrix:
        # A Linux program needs a C library at least as new as the one it was built with.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/archive
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.system }}
          path: |
            target/pathboard-*.tar.gz
            target/pathboard-*.zip
          if-no-files-found: error

  browser:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: |
          source scripts/needs.sh
          cargo install --locked wasm-bindgen-cli --version "$(locked_version wasm-bindgen)"
      - run: scripts/web target/site
      - uses: actions/upload-artifact@v4
        with:
          name: download-browser
          path: target/site/pathboard.html
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site

  release:
    needs: [desktop, browser]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: download-*
          merge-multiple: true
          path: downloads
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes downloads/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  site:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
