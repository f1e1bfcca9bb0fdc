# Trials on other people's code.  docs/distributions.md describes them.

GCC_TARBALL = $(lastword $(wildcard /usr/src/gcc-12/gcc-12*.tar.xz))
FIELDFLAGS =

FIELD = $(BUILD)/field

.PHONY: setup-field field-gcc field-csmith field-packages field-speed

setup-field: | $(filter setup,$(SETUP)) ## Install what the field trials need
	@$(INSTALL_PACKAGES) gcc-12-source csmith libcsmith-dev cmake automake \
	  libtool zlib1g-dev libblas-dev liblapack-dev libgsl-dev cimg-dev

field-gcc: $(PLUGIN) $(FIELD)/gcc ## Try GCC's own tests (FILTER, FIELDFLAGS)
	@python3 testsuite/field/gcc_tests.py $(FIELD)/gcc --filter '$(FILTER)' \
	  --jobs $(JOBS) $(FIELDFLAGS)

field-csmith: $(PLUGIN) ## Try Csmith's programs (SEEDS, FIELDFLAGS)
	@python3 testsuite/field/csmith.py $(SEEDS) --jobs $(JOBS) $(FIELDFLAGS)

field-packages: $(PLUGIN) ## Try Debian's packages (FILTER, FIELDFLAGS)
	@python3 testsuite/field/packages.py $(FIELD)/packages \
	  --filter '$(FILTER)' $(FIELDFLAGS)

field-speed: $(PLUGIN) ## Time Debian's LAPACK, GSL and CImg (FILTER, FIELDFLAGS)
	@python3 testsuite/field/speed.py $(FIELD)/speed --filter '$(FILTER)' \
	  $(FIELDFLAGS)

$(FIELD)/gcc: | $(SETUP)
	@test -n '$(GCC_TARBALL)' \
	  || { echo "GCC's sources are missing: run 'make setup-field'." >&2; exit 1; }
	@mkdir -p $@.new
	tar -xf $(GCC_TARBALL) -C $@.new --strip-components=3 --wildcards \
	  $(foreach name,graphite autopar vect execute,'*/gcc/testsuite/*/$(name)')
	@mv $@.new $@
