CONVLAB ?= convlab==3.0.2a0

.PHONY: install-convlab

install-convlab: $(VENV)/.convlab

# ConvLab's own pins do not resolve, so the extra names what it really imports.
$(VENV)/.convlab: pyproject.toml | $(VENV)/.created
	$(PIP_INSTALL) "$(TORCH)" --editable ".[convlab]"
	$(PIP_INSTALL) --no-deps "$(CONVLAB)"
	@touch $@
