name: Pages

on:
  push:
    branches: [main]
  # Keeps puzzle files ahead of the calendar. Past the last one, browsers deal for themselves.
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      # Gives the site's address, whether that is a project path or a custom domain.
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm run build
      - name: Export the site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          API: ${{ vars.WORDGRID_API }}
          WORDS: ${{ vars.WORDGRID_WORDS }}
          FAMILIAR: ${{ vars.WORDGRID_FAMILIAR }}
        run: >-
          node dist/cli/main.js export _site --site-url "$SITE_URL"
          ${API:+--api "$API"} ${WORDS:+--words "$WORDS"} ${FAMILIAR:+--familiar "$FAMILIAR"}
      - uses: actions/upload-pages-artifact@v4
      - id: deployment
        uses: actions/deploy-pages@v4
