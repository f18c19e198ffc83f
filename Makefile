# Each target sets up what it needs. Only Python 3.11 or later and make are assumed.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test lint bench clean

install: .venv/.with-base

demo: install
	$(BIN)/geneloom demo --out demo
	@echo "Open demo/report.html in a browser."

test: .venv/.with-test
	$(BIN)/pytest -q

lint: .venv/.with-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.with-bench
	for script in benchmarks/*_speed.py; do $(BIN)/python $$script || exit; done

clean:
	rm -rf .venv .galaxy build dist

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.with-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".$(if $(filter base,$*),,[$*])"
	touch $@

include shed/galaxy.mk
