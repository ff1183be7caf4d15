VENV ?= .venv
BIN := $(VENV)/bin
RUN := $(or $(PYTHON),python3) scripts/run.py $(if $(PYTHON),--python "$(PYTHON)")
RUN_IN_WINE := scripts/wine.sh python scripts/run.py --venv .venv-windows
PIP := -m pip install --quiet --disable-pip-version-check --prefer-binary
PYTEST_ARGS ?= -n auto
# The pictures are those of the pinned versions, so runs on other versions leave them out.
TEST_ELSEWHERE := -m pytest -q --ignore tests/tui/test_snapshots.py $(PYTEST_ARGS)
CHECK_PAGE := npx --yes --package typescript@5.9.3 tsc --project play/web/jsconfig.json

.PHONY: play test test-windows test-browser test-firefox test-webkit test-all-browsers test-oldest test-newest fuzz monkey lint format snapshots bench calibrate config pictures samples clean

play:
	@$(RUN) --venv $(VENV) play

test:
	$(RUN) --venv $(VENV) test $(PYTEST_ARGS)

# Debian 12's Wine lacks bcryptprimitives.dll, which later builds of rpds-py need.
test-windows:
	$(RUN_IN_WINE) install dev
	scripts/wine.sh .venv-windows/Scripts/python.exe $(PIP) 'rpds-py<0.18.1' 'jsonschema<4.24'
	$(RUN_IN_WINE) test -rfEs $(PYTEST_ARGS)

test-browser: $(VENV)/.browser
	scripts/browsers.sh chromium $(BIN)/pytest -q $(PYTEST_ARGS) tests/browser

test-firefox test-webkit: test-%: $(VENV)/.browser
	scripts/browsers.sh $* $(BIN)/pytest -q -rfEs tests/browser --browser $* $(BROWSER_ARGS)

test-all-browsers: test-browser test-firefox test-webkit

test-oldest:
	@$(RUN) --venv .venv-oldest venv
	.venv-oldest/bin/python scripts/oldest.py > .venv-oldest/oldest.txt
	.venv-oldest/bin/python $(PIP) -c .venv-oldest/oldest.txt -e '.[dev]'
	@.venv-oldest/bin/python --version
	.venv-oldest/bin/python $(TEST_ELSEWHERE)

test-newest:
	@$(RUN) --venv .venv-newest venv
	.venv-newest/bin/python $(PIP) -e '.[dev]'
	@.venv-newest/bin/python --version
	.venv-newest/bin/python $(TEST_ELSEWHERE)

fuzz: $(VENV)/.dev
	$(BIN)/python scripts/fuzz.py

monkey: $(VENV)/.dev
	MONKEY_STEPS=$(or $(STEPS),200) MONKEY_SEED=$(or $(SEED),2) $(BIN)/pytest -q $(PYTEST_ARGS) tests/tui/test_monkey.py tests/tui/test_offered_keys.py

# mypy needs the package in a folder of its own name, so it gets a link to the checkout.
lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@links=$$(mktemp -d) && trap 'rm -r "$$links"' EXIT && ln -s "$(CURDIR)" "$$links/screwball" && \
	for platform in linux win32 darwin; do \
		echo "mypy --platform $$platform"; \
		MYPYPATH="$$links" $(BIN)/mypy -p screwball --platform $$platform \
			--cache-dir .mypy_cache/$$platform || exit; \
	done
	$(BIN)/lint-imports
	@if command -v npx >/dev/null; then $(CHECK_PAGE); \
	else echo "SKIPPED: the page's types were not checked, because Node.js is not installed."; fi

format: $(VENV)/.dev
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .

snapshots: $(VENV)/.dev
	$(BIN)/pytest -q -k snapshot --snapshot-update

bench: $(VENV)/.bench
	@$(RUN) --venv $(VENV) compile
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
	rm -rf $(VENV) .venv-oldest .venv-newest .venv-windows build *.egg-info

# The parts are app, dev, browser and bench.
$(VENV)/.%: pyproject.toml constraints.txt
	@$(RUN) --venv $(VENV) install $*
