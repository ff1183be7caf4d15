PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
COMPILE := $(BIN)/python -m compileall -q *.py ai analysis cli engine files play replays settings tui

.PHONY: play test lint format snapshots bench config pictures samples clean

play: $(VENV)/.app
	@$(BIN)/screwball

test: $(VENV)/.dev
	$(BIN)/pytest -n auto -q

# mypy needs the package in a folder of its own name, so it gets a link to the checkout.
lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@links=$$(mktemp -d) && ln -s "$(CURDIR)" "$$links/screwball" && \
	MYPYPATH="$$links" $(BIN)/mypy -p screwball; status=$$?; rm -r "$$links"; exit $$status
	$(BIN)/lint-imports

format: $(VENV)/.dev
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .

snapshots: $(VENV)/.dev
	$(BIN)/pytest -q -k snapshot --snapshot-update

bench: $(VENV)/.bench
	@$(COMPILE)
	$(BIN)/python bench/run.py $(ONLY)

config: $(VENV)/.app
	$(BIN)/python scripts/config_comments.py

pictures: $(VENV)/.dev
	$(BIN)/python scripts/pictures.py

samples: $(VENV)/.app
	$(BIN)/python scripts/samples.py

clean:
	rm -rf $(VENV) build *.egg-info

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.app: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into $(VENV). This happens once."
	$(INSTALL) -e .
	@$(COMPILE)
	@touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[dev]'
	@touch $@ $(VENV)/.app

$(VENV)/.bench: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[dev,bench]'
	@touch $@ $(VENV)/.dev $(VENV)/.app
