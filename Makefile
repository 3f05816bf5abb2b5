BIN := .venv/bin
UV := .venv/uv/bin/uv
INSTALL := $(UV) pip install --quiet --python .venv --constraints requirements.txt --excludes excludes.txt

.PHONY: install demo test test-all lint bench pins

install: .venv/installed

demo: install
	$(BIN)/matchreel demo

test: .venv/tools-installed
	$(BIN)/pytest --numprocesses 2 --dist loadfile -m "not slow"

test-all: .venv/tools-installed
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: .venv/tools-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/tools-installed
	$(BIN)/python -m benchmarks

# Run after changing the dependencies in pyproject.toml.
pins: $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.10 --no-header --no-annotate \
		--all-extras --group dev --excludes excludes.txt pyproject.toml -o requirements.txt

$(UV):
	python3 -m venv .venv/uv
	.venv/uv/bin/pip install --quiet uv

.venv/installed: requirements.txt excludes.txt pyproject.toml | $(UV)
	$(UV) venv --quiet --allow-existing --python 3.10 .venv
	$(INSTALL) --editable .
	touch $@

.venv/tools-installed: .venv/installed
	$(INSTALL) --editable '.[cluster]' --group dev
	touch $@
