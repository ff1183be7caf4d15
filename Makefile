VENV ?= .venv
BIN := $(VENV)/bin
MAKE_VENV := PYTHON="$(PYTHON)" sh scripts/make_venv.sh
PIP := -m pip install --quiet --disable-pip-version-check --prefer-binary
INSTALL := $(BIN)/python $(PIP) -c constraints.txt
PYTEST_ARGS ?= -n auto
# The pictures are those of the pinned versions, so runs on other versions leave them out.
TEST_ELSEWHERE := -m pytest -q --ignore tests/tui/test_snapshots.py $(PYTEST_ARGS)
CHECK_PAGE := npx --yes --package typescript@5.9.3 tsc --project online/page/jsconfig.json
COMPILE := $(BIN)/python -m compileall -q *.py ai career cli engine export files modes narration online replays review settings table text tui

.PHONY: play test test-browser test-oldest test-newest fuzz monkey lint format snapshots bench calibrate config pictures samples clean

play: $(VENV)/.app
	@$(BIN)/screwball

test: $(VENV)/.dev
	$(BIN)/pytest -n auto -q

test-browser: $(VENV)/.browser
	$(BIN)/pytest -q $(PYTEST_ARGS) tests/browser

test-oldest:
	@$(MAKE_VENV) .venv-oldest oldest
	.venv-oldest/bin/python scripts/oldest.py > .venv-oldest/oldest.txt
	.venv-oldest/bin/python $(PIP) -c .venv-oldest/oldest.txt -e '.[dev]'
	@.venv-oldest/bin/python --version
	.venv-oldest/bin/python $(TEST_ELSEWHERE)

test-newest:
	@$(MAKE_VENV) .venv-newest newest
	.venv-newest/bin/python $(PIP) -e '.[dev]'
	@.venv-newest/bin/python --version
	.venv-newest/bin/python $(TEST_ELSEWHERE)

fuzz: $(VENV)/.dev
	$(BIN)/python scripts/fuzz.py

monkey: $(VENV)/.dev
	MONKEY_STEPS=$(or $(STEPS),200) MONKEY_SEED=$(or $(SEED),2) $(BIN)/pytest -q $(PYTEST_ARGS) tests/tui/test_monkey.py

# mypy needs the package in a folder of its own name, so it gets a link to the checkout.
lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@links=$$(mktemp -d) && ln -s "$(CURDIR)" "$$links/screwball" && \
	MYPYPATH="$$links" $(BIN)/mypy -p screwball; status=$$?; rm -r "$$links"; exit $$status
	$(BIN)/lint-imports
	@if command -v npx >/dev/null; then $(CHECK_PAGE); \
	else echo "SKIPPED: the page's types were not checked, because Node.js is not installed."; fi

format: $(VENV)/.dev
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .

snapshots: $(VENV)/.dev
	$(BIN)/pytest -q -k snapshot --snapshot-update

bench: $(VENV)/.bench
	@$(COMPILE)
	$(BIN)/python bench/run.py $(ONLY)

calibrate: $(VENV)/.app
	$(BIN)/python scripts/calibrate.py

config: $(VENV)/.app
	$(BIN)/python scripts/config_comments.py

pictures: $(VENV)/.dev
	$(BIN)/python scripts/pictures.py

samples: $(VENV)/.app
	$(BIN)/python scripts/samples.py

clean:
	rm -rf $(VENV) .venv-oldest .venv-newest build *.egg-info

# A pin may have no wheel for a newer Python. Playing then takes what pyproject.toml allows.
$(VENV)/.app: pyproject.toml constraints.txt
	@$(MAKE_VENV) $(VENV) usual
	@echo "Installing into $(VENV). This happens once."
	$(INSTALL) --only-binary :all: -e . 2>/dev/null || $(BIN)/python $(PIP) -e .
	@$(COMPILE)
	@touch $@

$(VENV)/.dev: pyproject.toml constraints.txt
	@$(MAKE_VENV) $(VENV) usual
	$(INSTALL) -e '.[dev]'
	@touch $@ $(VENV)/.app

$(VENV)/.browser: $(VENV)/.dev
	$(INSTALL) -e '.[dev,browser]'
	@touch $@

$(VENV)/.bench: pyproject.toml constraints.txt
	@$(MAKE_VENV) $(VENV) usual
	$(INSTALL) -e '.[dev,bench]'
	@touch $@ $(VENV)/.dev $(VENV)/.app
