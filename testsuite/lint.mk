# The linters.  Each check is a target, so that `make -j lint' uses every core.

CLANG_FORMAT = clang-format-14
CLANG_TIDY = clang-tidy-14

# Usage: $(call files_named,PATTERN,DIRECTORIES)
files_named = $(sort $(shell find $(wildcard $2) -type f -name '$1'))

# The inputs in polyopt.dg/ and programs/ are spelt in odd ways on purpose.
FORMATTED_DIRS = plugin include runtime \
  $(addprefix testsuite/,bench demo faulty field include kit mock stand-in unit)
FORMATTED = $(foreach pattern,*.c *.cc *.h, \
  $(call files_named,$(pattern),$(FORMATTED_DIRS)))
PYTHON_SOURCES = $(call files_named,*.py,testsuite)
SHELL_SOURCES = .ci/run $(call files_named,*.sh,testsuite)

LINT_C = $(addprefix lint/,$(CORE_SOURCES) $(UNIT_SOURCES) $(FAULTY_SOURCE))
LINT_CXX = $(addprefix lint/,$(GLUE_SOURCES))
LINT_RUNTIME = $(addprefix lint/,$(RUNTIME_SOURCES) \
  $(wildcard $(addprefix testsuite/,$(addsuffix /*.c,mock stand-in unit/runtime))))
LINT_OTHERS = lint/format lint/includes lint/shell lint/python

.PHONY: setup-lint lint format
.PHONY: $(LINT_C) $(LINT_CXX) $(LINT_RUNTIME) $(LINT_OTHERS)

# APT cannot run twice at once.
setup-lint: | $(filter-out setup-lint,$(SETUP)) ## Install the linters
	@$(INSTALL_PACKAGES) clang-format-14 clang-tidy-14 shellcheck flake8 mypy

lint: $(LINT_OTHERS) $(LINT_CXX) $(LINT_C) $(LINT_RUNTIME) ## Run the linters

format: | $(SETUP) ## Reformat the C and C++ sources
	@$(CLANG_FORMAT) -i $(FORMATTED)

# The analyser's default depth takes ten times as long.
TIDY_FLAGS = -fno-caret-diagnostics -Xclang -analyzer-config -Xclang max-nodes=20000

# Usage: $(call lint_source,COMPILER,FLAGS)
define lint_source
@echo lint $<
@$1 $2 -Werror -fsyntax-only $<
@$(CLANG_TIDY) --quiet $< -- $2 $(TIDY_FLAGS)
endef

$(LINT_C): lint/%: % $(BUILD)/toolchain
	$(call lint_source,$(CC),$(CORE_FLAGS))

$(LINT_CXX): lint/%: % $(BUILD)/toolchain
	$(call lint_source,$(CXX),$(GLUE_FLAGS))

$(LINT_RUNTIME): lint/%: % $(BUILD)/toolchain
	$(call lint_source,$(CC),$(RUNTIME_FLAGS))

$(LINT_OTHERS): | $(SETUP)

lint/format:
	@$(CLANG_FORMAT) --dry-run --Werror $(FORMATTED)

# The files at the top of plugin/ have their places among the phases.
LAYERS = arena memo reasons options ir job budget $(filter-out ir,$(PHASES)) \
  driver gcc

lint/includes:
	@python3 testsuite/tools/check-includes.py . $(LAYERS)

lint/shell:
	@shellcheck $(SHELL_SOURCES)

lint/python:
	@flake8 $(PYTHON_SOURCES)
	@mypy --cache-dir $(BUILD)/mypy $(PYTHON_SOURCES)
