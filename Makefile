BIN := .venv/bin
UV := .venv/uv/bin/uv

.PHONY: install demo test lint bench pins

install: .venv/installed

demo: install
	$(BIN)/matchreel demo

test: install
	$(BIN)/pytest

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install
	$(BIN)/python -m benchmarks

# Run after changing the dependencies in pyproject.toml.
pins: $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.10 --no-header --no-annotate \
		--all-extras --group dev pyproject.toml -o requirements.txt

$(UV):
	python3 -m venv .venv/uv
	.venv/uv/bin/pip install --quiet uv

.venv/installed: requirements.txt pyproject.toml | $(UV)
	$(UV) venv --quiet --allow-existing --python 3.10 .venv
	$(UV) pip install --quiet --python .venv --requirements requirements.txt --editable .
	touch $@
