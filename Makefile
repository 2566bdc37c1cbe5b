# Every target sets up what it needs in .venv. PYTHON must be 3.11 or later.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
READY := .venv/ready

.PHONY: demo test lint sources

demo: $(READY)
	$(BIN)/novelhouse demo

test: lint
	$(BIN)/pytest --numprocesses 2 --dist loadfile -q

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/sqlfluff lint models

sources: $(READY)
	$(BIN)/python -m warehouse.dbt_sources > models/sources.yml
	$(BIN)/python -m novelhouse.dictionary > docs/dictionary.md

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	@$(BIN)/python -c "open('$(READY)', 'w')"
