# Each target makes the virtual environment that it needs, and installs into it, first.
PYTHON ?= python3
VENV ?= .venv
TORCH ?= torch==2.13.0
DATA ?= multiwoz21
MODELS ?=
PYTEST_ARGS ?=

BIN := $(VENV)/bin
PIP_INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: demo test lint format gpu
.DEFAULT_GOAL := demo

demo: $(VENV)/.base
	@$(BIN)/python examples/demo/demo.py

test: $(VENV)/.dev $(VENV)/.convlab
	$(BIN)/python -m pytest $(PYTEST_ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# On a machine with a GPU; set TORCH to a CUDA build if the default is not one there.
gpu: $(VENV)/.dev
	$(BIN)/python -m pytest tests/streaming tests/encoders tests/seq2seq -k "cuda or gpu"
	$(BIN)/python benchmarks/gpu.py --data $(DATA) --models $(MODELS)

format: $(VENV)/.dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

$(VENV)/.created:
	$(PYTHON) -m venv $(VENV)
	@touch $@

$(VENV)/.base: pyproject.toml | $(VENV)/.created
	$(PIP_INSTALL) --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(VENV)/.created
	$(PIP_INSTALL) "$(TORCH)" --editable ".[dev]"
	@touch $@

include make/*.mk
