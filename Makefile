# `make run` and `make test` each set up what they need, in .venv.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
APP_SOURCES := $(shell find frontend -name node_modules -prune -o -type f ! -name openapi.json ! -name schema.d.ts -print)

.PHONY: run test lint app types

run: .venv/installed app
	$(BIN)/referee $(ARGS)

test: .venv/installed-dev app
	$(BIN)/pytest -n auto --dist loadfile $(ARGS)

lint: types
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd frontend && npm run check && npm run lint

types: .venv/installed-dev app
	$(BIN)/python manage.py spectacular --format openapi-json --validate --fail-on-warn --file frontend/openapi.json
	cd frontend && npm run types

app: referee/app/index.html

# The package's build hook finds or fetches Node, and runs Vite.
referee/app/index.html: $(APP_SOURCES) | $(BIN)/python
	$(INSTALL) --no-deps --editable .

.venv/installed: pyproject.toml | $(BIN)/python
	REFEREE_SKIP_APP_BUILD=1 $(INSTALL) --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	REFEREE_SKIP_APP_BUILD=1 $(INSTALL) --editable '.[dev]'
	touch .venv/installed $@

$(BIN)/python:
	$(PYTHON) -m venv .venv
