# Every target does its own set-up. All that it needs is Python and make.
#   make run       serve the games; options go in ARGS, as in: make run ARGS="--port 9000"
#   make dev       serve them from the sources, reloading the page and the server at each edit
#   make test      every check, and the tests on this Python and in Chromium; ARGS goes to pytest
#   make test-all  that, and then these five:
#     make test-long     the tests in Chromium that are marked long
#     make test-postgres the tests of PostgreSQL and of several nodes
#     make test-oldest   the smoke test on the oldest Python and the lowest versions allowed
#     make test-newest   the tests without a browser on the newest Python, or on NEWEST=3.13
#     make test-engines  the tests in WebKit and Firefox
#   make bench     measure speed and strength; ONLY=carousel runs one benchmark
#   make lint      the checks alone
#   make format    mend what the formatters and linters can, and write the page's constants
#   make types     generate the page's types for the protocol and the messages

PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := "$(UV)" run --no-sync
WEB := $(RUN) --directory web
# uv rebuilds the page when its sources change, but would not notice that it has been deleted.
REBUILD := $(if $(wildcard src/ringtable/server/static/index.html),,--reinstall-package ringtable)
ONLY ?= fringers_solver fringers_review fringers_bots tension carousel offline envs busy_server \
	stalls load classes kills damage cluster
OLDEST := 3.11
NEWEST ?= 3.15
IN_NEWEST := UV_PROJECT_ENVIRONMENT=.tools/newest UV_PYTHON=.tools/newest "$(UV)"
PARALLEL := --numprocesses auto --maxprocesses 4 --dist worksteal
NODE_MODULES := web/node_modules/.package-lock.json

.PHONY: run dev test test-all test-long test-postgres test-oldest test-newest test-engines
.PHONY: bench lint format types uv tools installed
.NOTPARALLEL:

run: uv
	"$(UV)" run --no-dev $(REBUILD) ringtable serve $(ARGS)

# Vite sends the server's routes to this port. A job in the background does not get Ctrl-C.
dev: types installed
	$(RUN) watchfiles --filter python --verbosity warning \
		"ringtable serve --host 127.0.0.1 --port 5174 --data .tools/dev-data" src >/dev/null & \
	trap "kill $$!; wait" EXIT; trap exit INT TERM; \
	$(WEB) npm exec --no -- vite --port 5173 --strictPort --clearScreen false $(ARGS)

test: lint installed
	$(WEB) npm exec --no -- vitest run
	$(RUN) python -m scripts.chromium
	$(RUN) python -m scripts.nginx
	$(RUN) pytest $(PARALLEL) --ignore tests/engines -m "not long and not postgres" $(ARGS)

test-all: test test-long test-postgres test-oldest test-newest test-engines

test-long: installed
	$(RUN) python -m scripts.chromium
	$(RUN) pytest $(PARALLEL) --ignore tests/engines -m long $(ARGS)

test-postgres: installed
	$(RUN) python -m scripts.chromium
	$(RUN) python -m scripts.nginx
	$(RUN) python -m scripts.postgres
	$(RUN) pytest $(PARALLEL) --ignore tests/engines -m postgres $(ARGS)

# The tests run from the usual environment, so that this one holds only what a user gets.
test-oldest: installed
	python=$$($(RUN) python -m scripts.python $(OLDEST)) && \
		"$(UV)" venv --quiet --clear --python "$$python" .tools/oldest
	"$(UV)" pip install --python .tools/oldest --resolution lowest-direct --compile-bytecode \
		--editable ".[metrics,postgres,rl]"
	RINGTABLE_SMOKE_PYTHON=.tools/oldest/bin/python $(RUN) pytest tests/smoke

test-newest: installed
	python=$$($(RUN) python -m scripts.python $(NEWEST)) && \
		"$(UV)" venv --quiet --clear --python "$$python" .tools/newest
	$(IN_NEWEST) sync --quiet --compile-bytecode
	$(IN_NEWEST) run --no-sync python -m compileall -q src
	$(RUN) python -m scripts.postgres
	$(IN_NEWEST) run --no-sync pytest $(PARALLEL) $(ARGS) \
		--ignore tests/browser --ignore tests/engines --ignore tests/cluster/test_processes.py

test-engines: installed
	$(RUN) python -m scripts.chromium
	$(RUN) python -m scripts.browsers
	$(RUN) pytest tests/engines $(ARGS)

bench: installed
	$(RUN) python -m scripts.chromium
	$(RUN) python -m scripts.postgres
	for name in $(ONLY); do $(RUN) python -m benchmarks.$$name || exit; done

lint: types
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	PYTHONPATH=src $(RUN) lint-imports
	$(WEB) npm run --silent lint-messages
	$(WEB) npm exec --no -- tsc
	$(WEB) npm exec --no -- tsc --project compat
	$(WEB) npm exec --no -- biome check --error-on-warnings

format: $(NODE_MODULES) tools
	PYTHONPATH=src $(RUN) python -m scripts.page_constants
	$(RUN) ruff check --fix-only
	$(RUN) ruff format
	$(WEB) npm exec --no -- biome check --write

types: $(NODE_MODULES) tools
	PYTHONPATH=src $(RUN) python -m scripts.protocol_types
	$(WEB) npm run --silent message-types

uv:
	@test -x "$(UV)" || $(PYTHON) scripts/get_uv.py .tools

# Without the project, whose build would stop at the very errors that the checks are to explain.
tools: uv
	"$(UV)" sync --inexact --no-install-project
	@$(RUN) python scripts/has_node.py || "$(UV)" sync --inexact --only-group node

# Compiled at once: where Python may not keep bytecode, each process would compile it all again.
installed: tools
	"$(UV)" sync --inexact --compile-bytecode $(REBUILD)
	$(RUN) python -m compileall -q src

$(NODE_MODULES): web/package.json web/package-lock.json | tools
	$(WEB) npm install --include=dev --no-save --no-audit --no-fund
	@touch $@
