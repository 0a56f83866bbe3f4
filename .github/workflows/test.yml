name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  UV_LOCKED: "1"

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: make test test-all

  smoke:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
        python: ["3.11", "3.15"]
        include:
          - { os: ubuntu-latest, python: "3.12" }
          - { os: ubuntu-latest, python: "3.13" }
          - { os: ubuntu-latest, python: "3.14" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install uv
      - run: uv run --python ${{ matrix.python }} pytest tests/smoke

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      POSTGRES_PASSWORD: only-for-this-run
      RINGTABLE_PUBLIC_URL: http://127.0.0.1:8642
    steps:
      - uses: actions/checkout@v4
      - run: docker build --file Containerfile --tag localhost/ringtable .
      - name: One container on SQLite keeps a table over a restart
        run: |
          docker run --detach --name alone --publish 127.0.0.1:8642:8642 localhost/ringtable
          scripts/try_server.sh "$RINGTABLE_PUBLIC_URL" docker restart alone
          docker rm --force alone
      - name: Two nodes on PostgreSQL keep a table while either is killed
        run: |
          docker compose up --detach --wait
          for node in node1 node2; do
            scripts/try_server.sh "$RINGTABLE_PUBLIC_URL" docker compose kill "$node"
            docker compose up --detach --wait
          done
      - if: failure()
        run: docker compose logs
