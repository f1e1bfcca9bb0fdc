# Installing and packaging.  docs/packaging.md describes them.

prefix = /usr/local
exec_prefix = $(prefix)
bindir = $(exec_prefix)/bin
libdir = $(exec_prefix)/lib
includedir = $(prefix)/include
datarootdir = $(prefix)/share
mandir = $(datarootdir)/man
docdir = $(datarootdir)/doc/polyopt

# Whatever the prefix, GCC looks for -fplugin=polyopt in plugindir, and dlopen
# for -fplugin=polyopt.so in loaderdir.  Each gets a link unless it is empty.
plugindir = $(abspath $(shell $(TARGET_GCC) -print-file-name=plugin))
loaderdir = $(abspath /usr/lib/$(or $(shell $(CC) -print-multiarch), \
  $(shell $(CC) -print-multi-os-directory)))

DEB_MAINTAINER = $(or $(DEBFULLNAME),polyopt) <$(or $(DEBEMAIL),root@localhost)>
DEB_REVISION = 1

DIST_NAME = polyopt-$(VERSION)
DEB_TREE = $(abspath $(BUILD))/deb

# Usage: $(call environment_of,VARIABLES)
environment_of = $(foreach name,$1,$(name)='$(subst ','\'',$($(name)))')

INSTALL_VARIABLES = BUILD DESTDIR SONAME TARGET_GCC VERSION \
  prefix bindir libdir includedir mandir docdir plugindir loaderdir
DEB_VARIABLES = BUILD DEB_MAINTAINER DEB_REVISION DEB_TREE TARGET_GCC VERSION

SHELL_SOURCES += $(wildcard plugin/package/*.sh)
PYTHON_SOURCES += plugin/explain/polyopt-report.py

# The specs files for using the plugin where it was built.
SPECS = $(BUILD)/polyopt.specs $(BUILD)/polyopt-nvptx.specs

.PHONY: install uninstall dist deb

all check check-port fuzz: $(SPECS) $(BUILD)/polyopt-report

$(BUILD)/polyopt-report: plugin/explain/polyopt-report.py
	install -D $< $@

$(SPECS): $(BUILD)/%: plugin/package/%.in FORCE
	@mkdir -p $(@D)
	@sed -e 's|@plugin@|$(abspath $(PLUGIN))|' -e 's|@specsdir@|$(abspath $(@D))|' \
	  -e 's|@search@|-L$(abspath $(@D)) -rpath $(abspath $(@D))|' $< >$@

install: all ## Install the plugin, libpolyopt and the manual (prefix, DESTDIR)
	@$(call environment_of,$(INSTALL_VARIABLES)) sh plugin/package/install.sh $@

uninstall: ## Remove what `install' put there (prefix, DESTDIR)
	@$(call environment_of,$(INSTALL_VARIABLES)) sh plugin/package/install.sh $@

dist: ## Pack the last commit as a source archive
	@test -e .git || { echo "'make dist' needs a git checkout." >&2; exit 1; }
	@mkdir -p $(BUILD)
	git archive --prefix=$(DIST_NAME)/ -o $(BUILD)/$(DIST_NAME).tar.gz HEAD

deb: all ## Build a Debian package (DEB_MAINTAINER, DEB_REVISION)
	rm -rf $(DEB_TREE)
	$(MAKE) -s install DESTDIR=$(DEB_TREE)/debian/polyopt prefix=/usr \
	  libdir=/usr/lib/$(shell $(CC) -print-multiarch)
	@$(call environment_of,$(DEB_VARIABLES)) sh plugin/package/deb.sh
