PYTHON ?= python3

# NumPy's threads spin while they wait, which starves work that is already shared among the cores.
test bench tables: export OPENBLAS_NUM_THREADS = 1

.PHONY: sim test machine-test webkit-test lint bench tables weights gallery pictures drawings wheels

sim: .venv-sim/ready
	@.venv-sim/bin/pegboard sim $(ARGS)

# The tests start Python hundreds of times, so it must keep its bytecode. They often wait, so three suit two cores.
test: .venv/ready
	PYTHONDONTWRITEBYTECODE= .venv/bin/pytest -n 3 --dist worksteal $(ARGS)

machine-test: .venv/ready
	MACHINE_TEST=1 .venv/bin/pytest tests/machine --verbose -rP --basetemp build/machine-run $(ARGS)

# Needs Debian's webkit2gtk-driver, xvfb and xauth.
webkit-test: .venv/ready
	.venv/bin/pip install --quiet --disable-pip-version-check selenium
	xvfb-run --auto-servernum --server-args='-screen 0 1400x1000x24' .venv/bin/pytest tests/page/in_webkit.py $(ARGS)

lint: .venv/ready node_modules/ready
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports --no-cache
	.venv/bin/python -m tools.page_lint

bench: .venv-bench/ready
	.venv-bench/bin/python -m benchmarks $(ARGS)

tables: .venv-tables/ready
	.venv-tables/bin/python -m tools.tables

# Needs Node, to fetch the court pictures.
weights: .venv-weights/ready
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 .venv-weights/bin/python -m tools.weights $(ARGS)

gallery: .venv/ready
	.venv/bin/python -m tools.gallery build/gallery

pictures: .venv/ready
	.venv/bin/python -m tools.mat_scenes pegboard/web/static
	.venv/bin/python -m tools.pictures docs/pictures

# The wiring diagrams need Graphviz.
drawings: .venv/ready
	.venv/bin/python -m hardware.diagrams hardware/drawings
	.venv/bin/python -m hardware.case hardware/drawings/case
	.venv/bin/python -m hardware.stand hardware/drawings/stand
	.venv/bin/python -m hardware.box_picture hardware/drawings/button-box.png
	.venv/bin/python -m hardware.pi_picture hardware/drawings/pi.png
	.venv/bin/python -m hardware.stripboard hardware/drawings/stripboard.svg
	for paper in a4 letter; do \
	    .venv/bin/python -m hardware.drill_template --paper $$paper hardware/drawings/drill-template-$$paper.pdf && \
	    .venv/bin/python -m hardware.box_lid --paper $$paper hardware/drawings/box-lid-$$paper.pdf && \
	    .venv/bin/python -m hardware.table_card --paper $$paper hardware/drawings/table-card-$$paper.pdf && \
	    .venv/bin/python -m hardware.mat --paper $$paper hardware/drawings/mat-$$paper.pdf && \
	    .venv/bin/python -m hardware.usb_labels --paper $$paper hardware/drawings/usb-labels-$$paper.pdf && \
	    .venv/bin/python -m hardware.keypad_overlay --paper $$paper hardware/drawings/keypad-overlay-$$paper.pdf || exit; \
	done

# Shows that a 64-bit Pi needs no compiler, on Bookworm's Python or on Trixie's.
wheels: .venv/ready
	for python in 3.11 3.13; do \
	    .venv/bin/pip download --disable-pip-version-check --only-binary :all: --python-version $$python \
	        --platform manylinux2014_aarch64 --platform manylinux_2_28_aarch64 \
	        --dest build/wheels/$$python '.[pi,usb-camera]' || exit; \
	done

# Set-up speaks on standard error, so that the board's address is the first line of `make sim`.
define environment
	@echo "Setting up $(@D)" >&2
	@$(PYTHON) -m venv $(@D)
	@$(@D)/bin/python -m pip install --quiet --disable-pip-version-check --editable '$(1)' >&2
	@touch $@
endef

node_modules/ready: package.json
	npm install --no-audit --no-fund
	@touch $@

.venv-sim/ready: pyproject.toml
	$(call environment,.[sight])

.venv/ready: pyproject.toml
	$(call environment,.[dev])

.venv-bench/ready: pyproject.toml
	$(call environment,.[bench])

.venv-tables/ready: pyproject.toml
	$(call environment,.[tables])

.venv-weights/ready: pyproject.toml
	$(call environment,.[weights])
