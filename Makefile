PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
BOOT_CACHE ?= build/boot

.PHONY: run test lint soak bench boot-test arm64-test

run: $(VENV)/installed
	@scripts/system-packages.sh run
	$(BIN)/aviation sim

test: lint
	$(BIN)/pytest -q -n auto --dist loadfile

lint: $(VENV)/dev-installed
	@scripts/system-packages.sh test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	shellcheck .ci/run scripts/*.sh systemd/*.sh tests/boot/*.sh tests/boot/guest/usr/local/bin/*.sh

soak: $(VENV)/dev-installed
	@scripts/system-packages.sh test
	AVIATION_SOAK=1 $(BIN)/pytest -q -n auto -m soak

bench: $(VENV)/dev-installed
	@scripts/system-packages.sh run
	$(BIN)/aviation bench

# These two need root. BOOT_CACHE keeps their Debian roots, and ONLY chooses tests by name.
boot-test: $(VENV)/dev-installed
	@scripts/system-packages.sh boot
	AVIATION_BOOT_CACHE=$(BOOT_CACHE) $(BIN)/pytest -v --tb=short -k '$(ONLY)' tests/boot

arm64-test: $(VENV)/dev-installed
	@scripts/system-packages.sh arm64
	$(BIN)/python -m tests.boot.arm64 $(BOOT_CACHE) -n auto --dist loadfile -k '$(ONLY)'

$(VENV)/installed: pyproject.toml
	@scripts/system-packages.sh python
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/dev-installed: $(VENV)/installed
	@scripts/system-packages.sh dev
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
