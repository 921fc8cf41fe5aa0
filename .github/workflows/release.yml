# Makes a release of each tag such as v0.1.0, with the program for three systems.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

env:
  GH_TOKEN: ${{ github.token }}
  GH_REPO: ${{ github.repository }}

defaults:
  run:
    shell: bash

jobs:
  # It stays a draft until every archive is there.
  draft:
    runs-on: ubuntu-latest
    steps:
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md."

  archives:
    needs: draft
    strategy:
      matrix:
        # The Linux program needs a C library as new as that of the system that built it.
        system: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: cargo xtask dist
        env:
          GH_TOKEN: ""
          MDBOOK_OUTPUT__HTML__GIT_REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
      - run: gh release upload "$GITHUB_REF_NAME" target/dist/mdbook-sliding-*.tar.gz --clobber
      - if: runner.os == 'Linux'
        run: gh release upload "$GITHUB_REF_NAME" target/dist/will-it-slide-site.tar.gz --clobber

  publish:
    needs: archives
    runs-on: ubuntu-latest
    steps:
      - run: gh release edit "$GITHUB_REF_NAME" --draft=false
