# Publishes the app. In a fork, first enable workflows on the Actions tab.
# Under Settings > Pages, choose "GitHub Actions" as the source.
# To open with a family's rules, set the repository variable VARIANT to their file's path.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: pip install -c requirements.lock .
      - run: pukk-variant site _site ${VARIANT:+--variant "$VARIANT"}
        env:
          VARIANT: ${{ vars.VARIANT }}
      - uses: actions/upload-pages-artifact@v5

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
