PYTHON ?= python3

.PHONY: sim test lint bench gallery pictures

sim: .venv-sim/ready
	@.venv-sim/bin/pegboard sim $(ARGS)

test: .venv/ready
	.venv/bin/pytest -n 2 --dist worksteal $(ARGS)

lint: .venv/ready
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy

bench: .venv-bench/ready
	.venv-bench/bin/python -m benchmarks $(ARGS)

gallery: .venv/ready
	.venv/bin/python -m tools.gallery build/gallery

pictures: .venv/ready
	.venv/bin/python -m tools.pictures docs/pictures

# Set-up speaks on standard error, so that the board's address is the first line of `make sim`.
define environment
	@echo "Setting up $(@D)" >&2
	@$(PYTHON) -m venv $(@D)
	@$(@D)/bin/python -m pip install --quiet --disable-pip-version-check --editable '$(1)' >&2
	@touch $@
endef

.venv-sim/ready: pyproject.toml
	$(call environment,.)

.venv/ready: pyproject.toml
	$(call environment,.[dev])

.venv-bench/ready: pyproject.toml
	$(call environment,.[bench])
