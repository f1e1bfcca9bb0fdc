# libpolyopt, shared and static.  docs/threads.md describes it.

RUNTIME_SOURCES = $(wildcard runtime/*.c)
RUNTIME_OBJECTS = $(RUNTIME_SOURCES:%.c=$(BUILD)/%.o)
RUNTIME_FLAGS = -std=c11 -D_GNU_SOURCE -pthread -Iruntime $(COMMON_FLAGS)
RUNTIME_LIBS = -pthread -lgomp -lm -ldl

# OpenCL's headers suit any target, but a compiler with a system root of its own
# does not look for them here.
RUNTIME_FLAGS += -idirafter /usr/include

SONAME = libpolyopt.so.1
VERSION_SCRIPT = runtime/libpolyopt.map
LIBRARIES = $(BUILD)/libpolyopt.so $(BUILD)/libpolyopt.a

# The library is never unloaded: its idle threads would lose their code.
AS_LIBPOLYOPT = -shared -Wl,-soname,$(SONAME) -Wl,-z,nodelete \
  -Wl,--version-script,$(VERSION_SCRIPT)

all: $(LIBRARIES)

$(BUILD)/$(SONAME): $(RUNTIME_OBJECTS) $(VERSION_SCRIPT)
	$(TARGET_GCC) $(AS_LIBPOLYOPT) $(TARGET_LDFLAGS) -o $@ \
	  $(RUNTIME_OBJECTS) $(RUNTIME_LIBS)

$(BUILD)/libpolyopt.so: $(BUILD)/$(SONAME)
	ln -sf $(SONAME) $@

$(BUILD)/libpolyopt.a: $(RUNTIME_OBJECTS)
	@rm -f $@
	$(TARGET_AR) rcs $@ $^

$(RUNTIME_OBJECTS): $(BUILD)/%.o: %.c $(BUILD)/toolchain
	@mkdir -p $(@D)
	$(TARGET_GCC) $(RUNTIME_FLAGS) $(TARGET_CFLAGS) -MMD -MP -c -o $@ $<

-include $(RUNTIME_OBJECTS:.o=.d)
