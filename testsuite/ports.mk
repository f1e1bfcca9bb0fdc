# The tests on other compilers.  docs/testing.md describes them.

GCC_VERSIONS = 11 12 13 14 15 16

# Where the compilers that APT lacks are installed.
COMPILERS = $(BUILD)/compilers

CHECK_PORTS = MAKE='$(MAKE)' sh testsuite/tools/check-ports.sh $(BUILD) \
  $(abspath $(COMPILERS))

.PHONY: check-versions check-aarch64 check-port

check-versions: | $(SETUP) ## Run the tests on each of GCC_VERSIONS
	+@$(CHECK_PORTS) $(addprefix gcc-,$(GCC_VERSIONS))

check-aarch64: | $(SETUP) ## Run the tests for aarch64, under qemu-user
	+@$(CHECK_PORTS) aarch64

# The drivers whose results depend on the compiler.
check-port: $(PLUGIN)
	@sh testsuite/tools/run-tests.sh $(BUILD)/testsuite $(JOBS) \
	  --ignore 'install.exp unit.exp' $(RUNTESTFLAGS)
