PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
INSTALL ?= install

# Each file to install, as mode:source:the variable that names its folder:its path in that.
INSTALLED := 755:$(PROGRAM):BINDIR:raydelve \
	644:assets/raydelve.6:MANDIR:man6/raydelve.6 \
	644:assets/completions/raydelve.bash:DATADIR:bash-completion/completions/raydelve \
	644:assets/completions/_raydelve:DATADIR:zsh/site-functions/_raydelve \
	644:assets/completions/raydelve.fish:DATADIR:fish/vendor_completions.d/raydelve.fish
INSTALLED_LIB = 644:include/raydelve/dungeon.h:INCLUDEDIR:raydelve/dungeon.h \
	644:$(BUILD)/lib/libraydelve.a:LIBDIR:libraydelve.a \
	755:$(BUILD)/lib/$(SHARED):LIBDIR:$(SHARED)
field = $(word $(1),$(subst :, ,$(2)))

# A folder may begin with ~ or hold spaces. `place` quotes a path in the folder that a variable names.
folder = $(if $(filter ~ ~/%,$(firstword $($(1)))),$(subst ^~,$(HOME),^$($(1))),$($(1)))
place = "$(call folder,DESTDIR)$(call folder,$(1))/$(2)"
place_of = $(call place,$(call field,3,$(1)),$(call field,4,$(1)))

# The blank line makes each use a command of its own.
define install_file
	@umask 022 && mkdir -p "$$(dirname $(call place_of,$(1)))"
	$(INSTALL) -m $(call field,1,$(1)) $(call field,2,$(1)) $(call place_of,$(1))

endef

.PHONY: install uninstall install-lib uninstall-lib

install: $(PROGRAM)
	$(foreach file,$(INSTALLED),$(call install_file,$(file)))

# Saves and settings belong to each user, and stay.
uninstall:
	rm -f $(foreach file,$(INSTALLED),$(call place_of,$(file)))

PC_FILE = $(call place,LIBDIR,pkgconfig/raydelve.pc)
# Linux finds libraries in its usual folders through a cache, which only root can bring up to date.
UPDATE_CACHE = $(if $(DESTDIR)$(CROSS)$(filter-out Linux,$(SYSTEM)),,[ "$$(id -u)" != 0 ] || ldconfig || true)

install-lib: lib
	$(foreach file,$(INSTALLED_LIB),$(call install_file,$(file)))
	ln -sf $(SHARED) $(call place,LIBDIR,$(SONAME))
	ln -sf $(SONAME) $(call place,LIBDIR,$(LINK_NAME))
	@umask 022 && mkdir -p $(call place,LIBDIR,pkgconfig)
	sh mk/pc.sh $(RELEASE) $(foreach name,PREFIX LIBDIR INCLUDEDIR,"$(call folder,$(name))") >$(PC_FILE)
	@chmod 644 $(PC_FILE)
	@$(UPDATE_CACHE)

uninstall-lib:
	rm -f $(foreach file,$(INSTALLED_LIB),$(call place_of,$(file))) $(PC_FILE) \
		$(call place,LIBDIR,$(SONAME)) $(call place,LIBDIR,$(LINK_NAME))
	@rmdir $(call place,INCLUDEDIR,raydelve) 2>/dev/null || true
	@$(UPDATE_CACHE)
