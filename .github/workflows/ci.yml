name: CI

on:
  push:
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish to GitHub Pages if the tests pass
        type: boolean

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # As root, the scripts can install the browsers.
    container: rust:1.96-bookworm
    env:
      PARLOUR_DOWNLOADS: https://github.com
    steps:
      # The upgrade test builds the last release from the history.
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/parlour
            /usr/local/cargo/registry
            target
          key: build-${{ hashFiles('Cargo.lock', 'scripts/lib/*.sh') }}
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v3
        if: inputs.publish
        with:
          path: dist

  publish:
    if: inputs.publish
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
