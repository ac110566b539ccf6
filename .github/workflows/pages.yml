name: Pages

# It has no timer, because GitHub switches such a workflow off, pushes included, after 60 idle days.
# A year of puzzle files is written instead. Past the last one, browsers deal for themselves.
on:
  push:
    branches: [main]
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
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      # Gives the site's address, whether that is a project path or a custom domain.
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm run build
      - name: Export the site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          SITE: ${{ vars.WORDGRID_SITE || (hashFiles('site.yaml') && 'site.yaml') }}
          API: ${{ vars.WORDGRID_API }}
          CODES: ${{ vars.WORDGRID_LANGUAGE }}
          WORDS: ${{ vars.WORDGRID_WORDS }}
          FAMILIAR: ${{ vars.WORDGRID_FAMILIAR }}
          KEPT: ${{ vars.WORDGRID_KEEP_DAILIES }}
        run: >-
          node dist/cli/main.js export _site --days 366 --site-url "$SITE_URL"
          ${SITE:+--site "$SITE"} ${API:+--api "$API"} ${CODES:+--language "$CODES"}
          ${WORDS:+--words "$WORDS"} ${FAMILIAR:+--familiar "$FAMILIAR"} ${KEPT:+--keep-dailies "$KEPT"}
      - uses: actions/upload-pages-artifact@v5
      - id: deployment
        uses: actions/deploy-pages@v5
