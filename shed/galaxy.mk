# Galaxy and planemo live in .galaxy/env. Jobs use the libraries in .venv, except in test-shed.
GALAXY_BIN := .galaxy/env/bin
GALAXY_READY := .galaxy/env/.installed
PORT ?= 8080

.PHONY: wrappers galaxy test-galaxy test-shed bench-galaxy

wrappers: install
	$(BIN)/python shed/generate_steps.py

galaxy: install $(GALAXY_READY)
	@exec $(GALAXY_BIN)/python shed/serve.py $(PORT)

test-galaxy: install $(GALAXY_READY)
	$(GALAXY_BIN)/python shed/check_wrappers.py $(TOOLS)

# The package build puts Cytoscape.js among the assets that the repository ships.
test-shed: install $(GALAXY_READY)
	$(GALAXY_BIN)/python shed/check_install.py

bench-galaxy: install $(GALAXY_READY)
	$(GALAXY_BIN)/python shed/time_job.py

$(GALAXY_READY): shed/requirements.txt
	$(PYTHON) -m venv --clear .galaxy/env
	$(GALAXY_BIN)/python -m pip install --quiet uv
	$(GALAXY_BIN)/uv pip install --quiet --system-certs --compile-bytecode \
		--python $(GALAXY_BIN)/python --requirements $<
	touch $@
