# Rasa 3.6 needs Python 3.10 and its own pins, so it has an environment of its own.
RASA_VENV ?= .venv-rasa
RASA_PYTHON ?= $(shell for python in python3.10 $$(pyenv root 2>/dev/null || echo $$HOME/.pyenv)/versions/3.10*/bin/python; \
	do $$python -c '' 2>/dev/null && echo $$python && break; done)
RASA_TESTS ?= tests/rasa tests/core

.PHONY: install-rasa test-rasa

install-rasa: $(RASA_VENV)/.rasa

test-rasa: $(RASA_VENV)/.rasa
	$(RASA_VENV)/bin/python -m pytest $(RASA_TESTS) $(PYTEST_ARGS)

# uv installs these 200 packages several times faster than pip.
$(RASA_VENV)/.rasa: pyproject.toml
	$(or $(RASA_PYTHON),$(error Rasa needs Python 3.10: install it, or set RASA_PYTHON)) -m venv $(RASA_VENV)
	$(RASA_VENV)/bin/python -m pip install --quiet --disable-pip-version-check uv
	$(RASA_VENV)/bin/uv pip install --quiet --python $(RASA_VENV)/bin/python --editable ".[rasa]" hypothesis pytest
	@touch $@
