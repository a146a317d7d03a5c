PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt --editable

.PHONY: run test lint amd known

run: .venv/has-iree
	$(BIN)/conform run --backend iree-cpu --suite fp8 --expect known

# Hundreds of tests start the command. Where Python may not write bytecode, each would compile it.
test: lint .venv/older-ml-dtypes
	$(BIN)/python -m compileall -q conform plugins probes suites reports
	$(BIN)/pytest --numprocesses auto --dist worksteal

# Every suite at `quick` in AMD's machine code, on the stand-in.
amd: .venv/has-dev
	$(BIN)/python tests/known_faults.py gfx

# Brings the expectations that ship with conform up to date, for every run that needs no GPU.
known: .venv/has-dev
	$(BIN)/python tests/known_faults.py --update

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# tests/conftest.py says what this is for.
.venv/older-ml-dtypes: | $(BIN)/pip
	$(BIN)/pip install --quiet --no-deps --target $@ ml_dtypes==0.6.0

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[$*]'
	touch $@
