# Publishes the guide, in every language. docs/publishing.md says how to turn it on.
name: Publish the guide

on:
  push:
    branches: [main]
  workflow_dispatch:

# Two releases must not be uploaded at once.
concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - id: site
        uses: actions/configure-pages@v6
      - run: cargo run --locked --release -- build
        env:
          MDBOOK_OUTPUT__HTML__SITE_URL: ${{ steps.site.outputs.base_url }}/
          MDBOOK_OUTPUT__HTML__GIT_REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: book

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.published.outputs.page_url }}
    steps:
      - id: published
        uses: actions/deploy-pages@v5
