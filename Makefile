# Each target makes .venv from the pinned versions if it has to. Example: make test ARGS=tests/store
PYTHON ?= $(shell command -v python3.11 || echo python3)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --disable-pip-version-check --quiet
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

.PHONY: demo serve train test test-train test-real lint pins

demo: .venv/run-time
	$(BIN)/cpm-graph run biopsy-results $(ARGS)

serve: .venv/development
	$(BIN)/cpm-graph serve $(ARGS)

test: .venv/development node_modules/made
	$(BIN)/pytest $(ARGS)

train: .venv-train/made
	.venv-train/bin/python -m evals.train $(ARGS)

test-train: .venv/development .venv-train/made
	$(BIN)/mypy --python-executable .venv-train/bin/python --follow-imports silent evals/train/*.py
	$(BIN)/pytest -m train $(ARGS)

test-real: .venv/development
	$(BIN)/pytest -m real $(ARGS)

lint: .venv/development node_modules/made
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	node_modules/.bin/eslint cpm_graph

# Keeps every pin that still fits pyproject.toml. ARGS=--upgrade moves them all.
pins: .venv/made
	$(INSTALL) uv
	$(COMPILE) $(ARGS) --all-extras --group dev pyproject.toml -o requirements-dev.txt
	$(COMPILE) --constraints requirements-dev.txt pyproject.toml -o requirements.txt

.venv/made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "This needs Python 3.11 or newer: make PYTHON=/path/to/python")'
	$(PYTHON) -m venv .venv
	@touch $@

.venv/run-time: .venv/made requirements.txt pyproject.toml
	@echo "Installing the pinned packages into .venv."
	$(INSTALL) -r requirements.txt
	$(INSTALL) --no-deps --editable .
	@touch $@

# Apart from .venv, because Transformers needs an older Tokenizers than the product does.
.venv-train/made: requirements-train.txt
	$(PYTHON) -m venv .venv-train
	.venv-train/bin/python -m pip install --disable-pip-version-check --quiet -r $<
	@touch $@

.venv/development: .venv/run-time requirements-dev.txt
	$(INSTALL) -r requirements-dev.txt
	@touch $@

node_modules/made: package.json
	npm install --silent --no-package-lock --no-audit --no-fund --ignore-scripts
	@touch $@
