# The tests on other compilers.  docs/testing.md describes them.

GCC_VERSIONS = 11 12 13 14 15 16

# Where the compilers that APT lacks are installed.
COMPILERS = $(BUILD)/compilers

CHECK_PORTS = MAKE='$(MAKE)' sh testsuite/tools/check-ports.sh $(BUILD) \
  $(abspath $(COMPILERS))

# The tests that tell the most of a new GCC in the least time.
QUICK_TESTS = dg.exp flags.exp regressions.exp \
  builds.exp 'fuzz.exp=c-21-* fortran-*' 'workloads.exp=dense-*'

.PHONY: setup-m32 check-versions check-newest check-aarch64 check-port

# Unlike gcc-multilib, this package can stand beside the cross compilers.
setup-m32: | $(filter setup setup-bench,$(SETUP)) ## Install what -m32 needs
	@$(INSTALL_PACKAGES) $(gcc_package)-multilib

check-versions: | $(SETUP) ## Run the tests on each of GCC_VERSIONS
	+@$(CHECK_PORTS) $(addprefix gcc-,$(GCC_VERSIONS))

check-newest: ## Run a few minutes of the tests on the last of GCC_VERSIONS
	@$(MAKE) -s check-versions GCC_VERSIONS=$(lastword $(GCC_VERSIONS)) \
	  RUNTESTFLAGS="$(QUICK_TESTS)"

check-aarch64: | $(SETUP) ## Run the tests for aarch64, under qemu-user
	+@$(CHECK_PORTS) aarch64

# The drivers whose results depend on the compiler.
check-port: $(PLUGIN)
	@sh testsuite/tools/run-tests.sh $(BUILD)/testsuite $(JOBS) \
	  --ignore 'install.exp manual.exp released.exp unit.exp' $(RUNTESTFLAGS)
