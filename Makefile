# Every target does its own set-up. All that it needs is Python and make.
#   make run     serve the games; options go in ARGS, as in: make run ARGS="--port 9000"
#   make test    every check and every test; ARGS goes to pytest
#   make bench   measure speed and strength; ONLY=carousel runs one benchmark
#   make lint    the checks alone
#   make format  mend what the formatters and linters can
#   make types   generate the page's protocol types

PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := "$(UV)" run --no-sync
WEB := $(RUN) --directory web
# uv rebuilds the page when its sources change, but would not notice that it has been deleted.
REBUILD := $(if $(wildcard src/ringtable/server/static/index.html),,--reinstall-package ringtable)
ONLY ?= fringers_solver fringers_bots carousel envs busy_server load kills
NODE_MODULES := web/node_modules/.package-lock.json

.PHONY: run test bench lint format types uv tools
.NOTPARALLEL:

run: uv
	"$(UV)" run --no-dev $(REBUILD) ringtable serve $(ARGS)

# Compiled at once: where Python may not keep bytecode, each process would compile it all again.
test: lint
	"$(UV)" sync --inexact --compile-bytecode $(REBUILD)
	$(RUN) python -m scripts.chromium
	$(RUN) python -m scripts.nginx
	$(RUN) pytest --numprocesses auto --maxprocesses 4 --dist worksteal --ignore tests/engines $(ARGS)

bench: uv
	"$(UV)" sync --inexact --compile-bytecode
	for name in $(ONLY); do $(RUN) python -m benchmarks.$$name || exit; done

lint: types
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	PYTHONPATH=src $(RUN) lint-imports
	$(WEB) npm exec --no -- tsc
	$(WEB) npm exec --no -- biome check --error-on-warnings

format: $(NODE_MODULES) tools
	$(RUN) ruff check --fix-only
	$(RUN) ruff format
	$(WEB) npm exec --no -- biome check --write

types: $(NODE_MODULES) tools
	PYTHONPATH=src $(RUN) python -m scripts.protocol_types

uv:
	@test -x "$(UV)" || $(PYTHON) scripts/get_uv.py .tools

# Without the project, whose build would stop at the very errors that the checks are to explain.
tools: uv
	"$(UV)" sync --inexact --no-install-project
	@$(RUN) python scripts/has_node.py || "$(UV)" sync --inexact --only-group node

$(NODE_MODULES): web/package.json web/package-lock.json | tools
	$(WEB) npm install --include=dev --no-save --no-audit --no-fund
	@touch $@
