# What the tests of threads and devices need: libpolyopt's unit tests, its
# stand-in, a build for ThreadSanitizer, mocks of the devices' libraries, and
# a profiler.  docs/testing.md describes them.

RUNTIME_UNIT_SOURCES = $(wildcard testsuite/unit/runtime/*-test.c)
RUNTIME_UNIT_TESTS = $(RUNTIME_UNIT_SOURCES:%.c=$(SANITIZED)/%)
SANITIZED_RUNTIME = $(RUNTIME_SOURCES:%.c=$(SANITIZED)/%.o)

STAND_IN_SOURCES = $(wildcard testsuite/stand-in/*.c)
STAND_IN = $(BUILD)/stand-in/$(SONAME)

TSAN_OBJECTS = $(RUNTIME_SOURCES:%.c=$(BUILD)/tsan/%.o)
TSAN_LIBRARY = $(BUILD)/tsan/libpolyopt.a

MOCKS = $(BUILD)/mock/opencl.so $(BUILD)/mock/libcuda.so.1 \
  $(BUILD)/mock/sampler.so

export POLYOPT_LIBRARY_DIR = $(abspath $(BUILD))
export TSAN_ALL OPENMP_ALL DEVICE_ALL REAL_GPU

check: $(RUNTIME_UNIT_TESTS)
check check-port: $(LIBRARIES) $(STAND_IN) $(TSAN_LIBRARY) $(MOCKS)
fuzz: $(LIBRARIES) $(STAND_IN) $(MOCKS)

$(RUNTIME_UNIT_TESTS): %: %.o $(SANITIZED_RUNTIME)
	$(CC) $(SANITIZE) $(LDFLAGS) -o $@ $^ $(RUNTIME_LIBS)

$(RUNTIME_UNIT_TESTS:=.o) $(SANITIZED_RUNTIME): $(SANITIZED)/%.o: %.c \
  $(BUILD)/toolchain
	@mkdir -p $(@D)
	$(CC) $(RUNTIME_FLAGS) $(SANITIZE) -DNEVER_RESTS -MMD -MP -c -o $@ $<

$(STAND_IN): $(wildcard testsuite/stand-in/* include/*.h) $(VERSION_SCRIPT) \
  $(BUILD)/toolchain
	@mkdir -p $(@D)
	$(TARGET_GCC) $(RUNTIME_FLAGS) $(TARGET_CFLAGS) $(AS_LIBPOLYOPT) \
	  $(TARGET_LDFLAGS) -o $@ $(STAND_IN_SOURCES) -lm

$(BUILD)/mock/sampler.so: testsuite/mock/sampler.c
$(BUILD)/mock/opencl.so: testsuite/mock/opencl.c
$(BUILD)/mock/libcuda.so.1: testsuite/mock/cuda.c testsuite/mock/grid.c \
  | $(BUILD)/mock/ptx-to-library
$(MOCKS): $(wildcard testsuite/mock/*.h testsuite/mock/*.def include/*.h) \
  $(BUILD)/toolchain
	@mkdir -p $(@D)
	$(TARGET_GCC) $(RUNTIME_FLAGS) $(TARGET_CFLAGS) -shared $(TARGET_LDFLAGS) \
	  -o $@ $(filter %.c,$^) -ldl

$(BUILD)/mock/ptx-to-library: testsuite/mock/ptx-to-library.py
	@mkdir -p $(@D)
	ln -sf $(abspath $<) $@

$(TSAN_LIBRARY): $(TSAN_OBJECTS)
	@rm -f $@
	$(TARGET_AR) rcs $@ $^

$(TSAN_OBJECTS): $(BUILD)/tsan/%.o: %.c $(BUILD)/toolchain
	@mkdir -p $(@D)
	$(TARGET_GCC) $(RUNTIME_FLAGS) -O1 -g -fsanitize=thread -DOWN_SEATS_ONLY \
	  -DNEVER_RESTS -MMD -MP -c -o $@ $<

-include $(RUNTIME_UNIT_TESTS:=.d) $(SANITIZED_RUNTIME:.o=.d) \
  $(TSAN_OBJECTS:.o=.d)
