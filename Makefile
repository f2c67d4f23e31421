PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-models fuzz lint bench requirements

run: .venv/installed
	@$(BIN)/shortlist demo

test: .venv/installed-dev
	$(BIN)/pytest -n 2 --dist worksteal

# Needs llama.cpp's llama-server, espeak-ng and Chromium. The first run downloads two models, and
# PyTorch to convert one.
test-models: .venv/installed-dev
	$(BIN)/pytest tests/models

fuzz: .venv/installed-dev
	$(BIN)/pytest -n 2 tests/test_fuzzing.py --hypothesis-profile fuzz
	$(BIN)/python -m pip install --quiet 'schemathesis>=4.32,<5'
	$(BIN)/python -m scripts.fuzz_api

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-dev
	$(BIN)/python -m bench

# Pins every dependency anew. It needs uv.
requirements:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --extra models --extra ocr -o requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		--group dev -c requirements.txt -o requirements-dev.txt

.venv/installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Shortlist needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps -e .
	$(BIN)/python -m compileall -q src
	@touch $@

.venv/installed-dev: .venv/installed requirements-dev.txt
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	@touch $@
