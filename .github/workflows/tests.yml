name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        system: ["debian:12", "debian:13"]
    container:
      image: ${{ matrix.system }}
      # The tests run pupils' code under bubblewrap, which makes namespaces of its own.
      options: --privileged
    steps:
      - name: Install make and git
        run: apt-get update && apt-get install --yes --no-install-recommends make git ca-certificates
      - uses: actions/checkout@v6
      - name: Test
        run: |
          git config --global --add safe.directory "$PWD"
          make test compare sanitize
