# The demonstration, the tests and the fuzzer.  docs/testing.md describes them.

JOBS = $(shell nproc)
SEEDS = 1-1000
FUZZ_LANGUAGE =

# The option that selects all that the target's processor has, and for a cross
# compiler the qemu-user command that runs its programs.
TARGET_MARCH = -march=native
TARGET_QEMU =

# How every script under testsuite/ finds what it is to test.
export TARGET_GCC TARGET_GXX TARGET_GFORTRAN TARGET_MARCH TARGET_QEMU
export POLYOPT_PLUGIN = $(abspath $(PLUGIN))
export POLYOPT_UNIT_TESTS = $(abspath $(SANITIZED)/testsuite/unit)
export FULL_SIZE

# Each unit test is linked with the unit tests' helpers and with all the core.
SANITIZED = $(BUILD)/sanitized
SANITIZE = -Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all \
  -fno-omit-frame-pointer
UNIT_SOURCES = $(wildcard testsuite/unit/*.c)
UNIT_TESTS = $(patsubst %.c,$(SANITIZED)/%,$(filter %-test.c,$(UNIT_SOURCES)))
UNIT_OBJECTS = $(patsubst %.c,$(SANITIZED)/%.o,$(CORE_SOURCES) $(UNIT_SOURCES))

# The plugin with a deliberate bug, which `verify' has to catch.
FAULTY_SOURCE = testsuite/faulty/no-dependences.c
FAULTY_PLUGIN = $(BUILD)/faulty/polyopt.so

.PHONY: demo check fuzz

demo: $(PLUGIN) ## Time a matrix product with and without the plugin
	@sh testsuite/demo/run.sh $(BUILD)/demo

check: $(PLUGIN) $(UNIT_TESTS) ## Run the tests (RUNTESTFLAGS, FULL_SIZE, JOBS)
	@sh testsuite/tools/run-tests.sh $(BUILD)/testsuite $(JOBS) $(RUNTESTFLAGS)

fuzz: $(PLUGIN) ## Try random loop nests (SEEDS, FUZZ_LANGUAGE, FUZZFLAGS)
	@python3 testsuite/fuzz/fuzz.py $(SEEDS) $(FUZZ_LANGUAGE:%=--language %) \
	  --jobs $(JOBS) --keep $(BUILD)/fuzz $(FUZZFLAGS)

check check-port: $(FAULTY_PLUGIN)

$(FAULTY_PLUGIN): $(OBJECTS) $(FAULTY_SOURCE:%.c=$(CORE_BUILD)/%.o)
	@mkdir -p $(@D)
	$(CXX) -shared $(LDFLAGS) -Wl,--wrap=scop_find_dependences -o $@ $^ \
	  $(PLUGIN_LIBS)

$(UNIT_TESTS): %: %.o $(filter-out %-test.o,$(UNIT_OBJECTS))
	$(CC) $(SANITIZE) $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(UNIT_OBJECTS): $(SANITIZED)/%.o: %.c $(BUILD)/toolchain
	@mkdir -p $(@D)
	$(CC) $(CORE_FLAGS) $(SANITIZE) -MMD -MP -c -o $@ $<

-include $(UNIT_OBJECTS:.o=.d) $(FAULTY_SOURCE:%.c=$(CORE_BUILD)/%.d)
