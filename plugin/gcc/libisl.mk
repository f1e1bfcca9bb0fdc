# Linking the plugin with isl.  docs/packaging.md describes the two ways.

# A compiler that has isl linked into it exports that copy, whose symbols take
# precedence over a shared library's.  The plugin then needs a hidden copy.
PRIVATE_ISL = $(shell nm -D --defined-only \
  "$$($(TARGET_GCC) -print-prog-name=cc1)" | grep -qw isl_version && echo yes)
PRIVATE_LIBS = -l:libisl.a -l:libgmp.a -Wl,--exclude-libs,ALL -Wl,--wrap=stderr
PLUGIN_LIBS = $(if $(PRIVATE_ISL),$(PRIVATE_LIBS),$(LDLIBS)) -ldl

GLUE_FLAGS += -I$(BUILD)

$(BUILD)/plugin/gcc/libisl.o lint/plugin/gcc/libisl.cc: $(BUILD)/isl-config.h

# isl's headers do not tell its version, so a program has to ask.
$(BUILD)/isl-config.h: $(BUILD)/toolchain
	@echo 'int main (void) { return puts (isl_version ()) < 0; }' \
	  | $(CC) $(CPPFLAGS) -include stdio.h -include isl/version.h -x c - \
	      $(LDFLAGS) -o $(BUILD)/isl-version $(LDLIBS)
	@version=$$($(BUILD)/isl-version) \
	  && echo "#define BUILT_WITH_ISL \"$$version\"" >$@
	@echo '#define PRIVATE_ISL $(if $(PRIVATE_ISL),1,0)' >>$@
