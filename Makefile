PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --no-compile --constraint constraints.txt --editable

.PHONY: run test pytest lint amd known

run: .venv/has-iree
	$(BIN)/conform run --backend iree-cpu --suite fp8 --expect known

# Both run to their ends, side by side, and either can fail it.
test: .venv/has-dev .venv/older-ml-dtypes
	$(MAKE) --jobs 2 --keep-going --no-print-directory lint pytest

# Hundreds of tests start the command. Where Python may not write bytecode, each would compile it.
pytest: .venv/has-dev .venv/older-ml-dtypes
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

# pip would compile the packages on one core, their tests included.
# A few files are for other versions of Python, and do not compile.
.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[$*]'
	$(BIN)/python -W ignore -m compileall -qq -j 0 -x '/site-packages/.*/tests?/' .venv/lib || true
	touch $@
