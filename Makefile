PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: run test test-slow test-postgres lint bench bench-simulator

run: $(VENV)/.installed
	@exec $(BIN)/changeling serve $(ARGS)

test: $(VENV)/.installed-test
	$(BIN)/python -m pytest -q -n 2 --dist loadfile -m "not slow" $(ARGS)

test-slow: $(VENV)/.installed-test
	$(BIN)/python -m pytest -q -n 2 --dist loadfile -m slow $(ARGS)

test-postgres: $(VENV)/.installed-test
	.ci/with-postgres $(BIN)/python -m pytest -q -n 2 --dist loadfile -m "not slow or storage" $(ARGS)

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
