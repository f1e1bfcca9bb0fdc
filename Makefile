# Builds polyopt.  `make help' lists the targets.

VERSION = 0.1.0

# Everything that is built goes here.
BUILD = build

# The compilers that will load the plugin.  Each GCC needs its own build.
TARGET_GCC = gcc
TARGET_GXX = $(call beside_gcc,g++)
TARGET_GFORTRAN = $(call beside_gcc,gfortran)
TARGET_AR = $(shell $(TARGET_GCC) -print-prog-name=ar)

# The plugin runs inside the compiler, and libpolyopt on the compiler's target.
CFLAGS = -O2 -g
CXXFLAGS = -O2 -g
TARGET_CFLAGS = $(CFLAGS)
TARGET_LDFLAGS = $(LDFLAGS)
LDLIBS = -lisl

# /opt/gcc/bin/gcc-13 has /opt/gcc/bin/g++-13 beside it.
gcc_name = $(notdir $(TARGET_GCC))
beside_gcc = $(TARGET_GCC:%$(gcc_name)=%)$(subst gcc,$1,$(gcc_name))

# Only recipes may expand this: `make setup' may be about to install GCC.
gcc_headers = $(shell $(TARGET_GCC) -print-file-name=plugin)/include

COMMON_FLAGS = -Iinclude -Wall -Wextra -fPIC -fvisibility=hidden $(CPPFLAGS)
CORE_FLAGS = -std=c11 -Iplugin $(COMMON_FLAGS)
GLUE_FLAGS = -fno-rtti -Iplugin -isystem $(gcc_headers) $(COMMON_FLAGS) \
  -DPOLYOPT_VERSION='"$(VERSION)"'

# The core is C that knows nothing of GCC; the glue is C++ that does.
# Each phase includes only those before it.
PHASES = ir normalise model scan guard schedule storage codegen passes emit \
  explain
CORE_DIRS = plugin $(addprefix plugin/,$(PHASES) schedule/device codegen/device \
  passes/vector schedule/estimate)
CORE_SOURCES = $(wildcard $(CORE_DIRS:=/*.c))
GLUE_SOURCES = $(wildcard plugin/gcc/*.cc)
PLUGIN = $(BUILD)/polyopt.so

# Builds for several compilers may share the core's objects.
CORE_BUILD = $(BUILD)
CORE_OBJECTS = $(CORE_SOURCES:%.c=$(CORE_BUILD)/%.o)
GLUE_OBJECTS = $(GLUE_SOURCES:%.cc=$(BUILD)/%.o)
OBJECTS = $(CORE_OBJECTS) $(GLUE_OBJECTS)

# Most of what the glue compiles is GCC's headers.
PRECOMPILED = $(BUILD)/precompiled.h

# The setup targets on the command line.  Whatever needs a package waits for
# them, so that `make -j setup check' works.
SETUP = $(filter setup setup-%,$(MAKECMDGOALS))
INSTALL_PACKAGES = sh testsuite/tools/install-packages.sh

.PHONY: all setup clean help FORCE
.DELETE_ON_ERROR:

all: $(PLUGIN) ## Build the plugin and libpolyopt (the default)

$(PLUGIN): $(OBJECTS)
	$(CXX) -shared $(LDFLAGS) -o $@ $^ $(PLUGIN_LIBS)

$(BUILD)/plugin/gcc/plugin.o: Makefile

$(CORE_BUILD)/%.o: %.c | $(BUILD)/toolchain
	@mkdir -p $(@D)
	$(CC) $(CORE_FLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(GLUE_OBJECTS): $(BUILD)/%.o: %.cc $(PRECOMPILED).gch
	@mkdir -p $(@D)
	$(CXX) -include $(PRECOMPILED) $(GLUE_FLAGS) $(CXXFLAGS) -MMD -MP -c -o $@ $<

$(PRECOMPILED).gch: $(BUILD)/toolchain
	@echo '#include "gcc/gcc.h"' >$(PRECOMPILED)
	$(CXX) $(GLUE_FLAGS) $(CXXFLAGS) -MMD -MP -x c++-header -o $@ $(PRECOMPILED)

missing = { echo "$1: run 'make setup'." >&2; exit 1; }

# Checks for the headers, and rebuilds all but the core when the target GCC
# changes.
$(BUILD)/toolchain: FORCE | $(SETUP)
	@test -f $(gcc_headers)/gcc-plugin.h \
	  || $(call missing,The plugin headers of $(TARGET_GCC) are missing)
	@$(CC) $(CPPFLAGS) -E -include isl/version.h - </dev/null >/dev/null 2>&1 \
	  || $(call missing,The headers of isl are missing)
	@$(TARGET_GCC) $(RUNTIME_FLAGS) -E -include CL/cl.h - </dev/null >/dev/null 2>&1 \
	  || $(call missing,The headers of OpenCL are missing)
	@mkdir -p $(@D)
	@$(TARGET_GCC) --version | cmp -s - $@ || $(TARGET_GCC) --version >$@

# GCC's other packages have names that are known only once GCC is there.
gcc_package = gcc-$$($(TARGET_GCC) -dumpversion | cut -d. -f1)

setup: ## Install the Debian packages that the build and the tests lack
	@$(INSTALL_PACKAGES) gcc g++ gfortran libc6-dev libisl-dev dejagnu python3 \
	  pkgconf dpkg-dev ccache ocl-icd-opencl-dev pocl-opencl-icd oclgrind
	@test -f "$$($(TARGET_GCC) -print-file-name=plugin)/include/gcc-plugin.h" \
	  || $(INSTALL_PACKAGES) \
	       $(gcc_package)-plugin-dev
	@! apt-cache show $(gcc_package)-offload-nvptx >/dev/null 2>&1 \
	  || $(INSTALL_PACKAGES) $(gcc_package)-offload-nvptx

clean: ## Remove everything that was built
	rm -rf $(BUILD)

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9%-]+:.*## / { printf "%-15s %s\n", $$1, $$2 }' \
	  $(filter-out %.d,$(MAKEFILE_LIST))

include plugin/gcc/libisl.mk runtime/runtime.mk $(wildcard testsuite/*.mk) \
  plugin/package/package.mk
-include $(OBJECTS:.o=.d) $(PRECOMPILED).d
