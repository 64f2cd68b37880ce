PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
HAS = $(VENV)/.has
PEERS = hanoi-viz==0.3.8 k-peg-hanoi==0.2.5 reasoning-gym==0.1.25 hanoi-python-solver==1.1.0

TOO_OLD = $(PYTHON) is not Python 3.11 or later. Name one that is: make test PYTHON=python3.11
NO_VENV = $(PYTHON) has no venv or ensurepip module. On Debian or Ubuntu: apt install python3-venv
NO_CAIRO = make docs needs the Cairo library, and cannot load it. On Debian or Ubuntu: \
	apt install libcairo2. To build the pages without it: make html
IDENTITY = -c 'import sys; print(sys.base_prefix, sys.version)'
stop = { echo "$(1)" >&2; exit 1; }

.PHONY: test test-deep test-browser coverage mutants lint format html docs bench peers recent-python

test: $(HAS)-test
	$(BIN)/python -m compileall -q hanoi  # for the many tests that start a process
	$(BIN)/python -m pytest -n auto --maxprocesses 4 $(ARGS)

test-deep:
	$(MAKE) test ARGS="-m 'hypothesis or deep' --hypothesis-profile=deep $(ARGS)"

# Needs Chromium: on the PATH, or named by CHROMIUM.
test-browser: html $(HAS)-test $(HAS)-browser
	$(BIN)/python -m pytest -n 2 tests/browser $(ARGS)

# Apart from the tests, because tracing more than doubles their time.
coverage:
	$(MAKE) test ARGS=--cov

mutants: $(HAS)-test $(HAS)-mutants
	$(BIN)/python tests/mutants.py $(ARGS)

lint: $(HAS)-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python -m mypy --strict hanoi docs/recipes/marking.py

format: $(HAS)-lint
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

html: $(HAS)-docs
	$(BIN)/python -m sphinx -q -n -W -b html docs build/html

docs: html $(HAS)-examples $(HAS)-test
	@$(BIN)/python -c 'import cairosvg' 2>/dev/null || $(call stop,$(NO_CAIRO))
	$(BIN)/python -m sphinx -q -n -W -b doctest docs build/doctest
	$(BIN)/python -m pytest tests/render/test_rendered.py --renderer cairosvg -m ""

bench: $(HAS)-bench
	$(BIN)/python -m benchmarks $(ARGS)

# The peers live apart: one installs a package named hanoi, and another a command of that name.
peers: recent-python
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/python -m pip install -q $(PEERS)

recent-python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || $(call stop,$(TOO_OLD))

# An environment is kept only if it has pip and comes from the same interpreter. Only a folder
# that is an environment is ever cleared.
$(VENV)/pyvenv.cfg: recent-python
	@if ! { $(BIN)/python -m pip --version && \
		[ "$$($(BIN)/python $(IDENTITY))" = "$$($(PYTHON) $(IDENTITY))" ]; } >/dev/null 2>&1; \
	then \
		$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || $(call stop,$(NO_VENV)); \
		echo "Making $(VENV) with $(PYTHON)"; \
		$(PYTHON) -m venv $(if $(wildcard $@),--clear) $(VENV); \
	fi

# Each job installs only the extras of pyproject.toml that it needs.
$(HAS)-%: pyproject.toml $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install -q -e '.[$*]'
	touch $@
