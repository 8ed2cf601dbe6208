PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
PYTEST = $(BIN)/python -m pytest -q -n 2 --dist worksteal

.PHONY: run test test-slow test-versions test-postgres test-crashes lint bench bench-simulator

run: $(VENV)/.installed
	@exec $(BIN)/changeling serve $(ARGS)

test: $(VENV)/.installed-test
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: $(VENV)/.installed-test
	$(PYTEST) -m slow $(ARGS)

test-versions: $(VENV)/.installed-test
	$(PYTEST) -m versions $(ARGS)

test-postgres: $(VENV)/.installed-test
	.ci/with-postgres $(PYTEST) -m storage $(ARGS)

KILLS ?= 1000
CRASHES = env KILLS=$(KILLS) $(BIN)/python -m pytest -q tests/live/test_durability.py -k kills

test-crashes: $(VENV)/.installed-test
	$(CRASHES)
	.ci/with-postgres $(CRASHES)

lint: $(VENV)/.installed-lint
	.ci/lint $(BIN)/python

bench: $(VENV)/.installed-test
	$(BIN)/python -m tests.benchmarks.server $(ARGS)

bench-simulator: $(VENV)/.installed-test
	$(BIN)/python -m tests.benchmarks.simulator

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	@echo "Installing into $(VENV). The first time takes a minute or two."
	@$(BIN)/python -m pip install -q --disable-pip-version-check -e .
	@touch $@

$(VENV)/.installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q --disable-pip-version-check -e ".[$*]"
	@touch $@
