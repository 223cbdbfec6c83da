PREFIX ?= /usr/local
RELEASE := $(shell sed -n 's/.*define RELEASE "\(.*\)"/\1/p' include/base/version.h)
ARCHIVE := raydelve-$(RELEASE).tar.gz
ROOT = $(DESTDIR)$(PREFIX)

# Each file to install, as mode:source:place.
INSTALLED := 755:$(PROGRAM):bin/raydelve \
	644:assets/raydelve.6:share/man/man6/raydelve.6 \
	644:assets/completions/raydelve.bash:share/bash-completion/completions/raydelve \
	644:assets/completions/_raydelve:share/zsh/site-functions/_raydelve \
	644:assets/completions/raydelve.fish:share/fish/vendor_completions.d/raydelve.fish
INSTALLED_LIB := 644:include/raydelve/dungeon.h:include/raydelve/dungeon.h \
	644:$(BUILD)/lib/libraydelve.a:lib/libraydelve.a \
	644:$(BUILD)/lib/raydelve.pc:lib/pkgconfig/raydelve.pc
field = $(word $(1),$(subst :, ,$(2)))

# The blank line makes each use a command of its own. A PREFIX may begin with ~ or hold spaces.
place = "$(if $(filter ~/%,$(ROOT)),$(subst ~/,$$HOME/,$(ROOT)),$(ROOT))/$(1)"
define install_file
	@umask 022 && mkdir -p $(call place,$(dir $(call field,3,$(1))))
	install -m $(call field,1,$(1)) $(call field,2,$(1)) $(call place,$(call field,3,$(1)))

endef

DISTRIBUTED := $(wildcard Makefile LICENSE README.md quickstart .ci .clang-format .clang-tidy \
	.gitattributes .gitignore assets docs include mk src tests)

.PHONY: install uninstall install-lib uninstall-lib dist manual

install: $(PROGRAM)
	$(foreach file,$(INSTALLED),$(call install_file,$(file)))

# Saves and settings belong to each user, and stay.
uninstall:
	rm -f $(foreach file,$(INSTALLED),$(call place,$(call field,3,$(file))))

# The generator alone, fit to be linked into a shared library too.
$(BUILD)/lib/%.o: %.c
	@mkdir -p $(@D)
	$(CC) -std=c11 -Iinclude -Isrc $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -fPIC -MMD -MP -c -o $@ $<

LIB_OBJECTS := $(patsubst %.c,$(BUILD)/lib/%.o,$(call find,src/dungeon,*.c))
-include $(wildcard $(LIB_OBJECTS:.o=.d))

$(BUILD)/lib/libraydelve.a: $(LIB_OBJECTS)
	@rm -f $@
	$(AR) qcs $@ $^

# Its paths are relative to its own folder, so it holds for any PREFIX, and under a DESTDIR.
$(BUILD)/lib/raydelve.pc: include/base/version.h mk/install.mk
	@mkdir -p $(@D)
	@printf '%s\n' 'prefix=$${pcfiledir}/../..' '' 'Name: raydelve' \
		'Description: A dungeon generator that joins rooms by casting rays' 'Version: $(RELEASE)' \
		'Cflags: -I$${prefix}/include' 'Libs: -L$${prefix}/lib -lraydelve' >$@

install-lib: $(BUILD)/lib/libraydelve.a $(BUILD)/lib/raydelve.pc
	$(foreach file,$(INSTALLED_LIB),$(call install_file,$(file)))

uninstall-lib:
	rm -f $(foreach file,$(INSTALLED_LIB),$(call place,$(call field,3,$(file))))
	@rmdir $(call place,include/raydelve) 2>/dev/null || true

dist:
	rm -rf $(BUILD)/dist
	mkdir -p $(BUILD)/dist/raydelve-$(RELEASE)
	cp -pR $(DISTRIBUTED) $(BUILD)/dist/raydelve-$(RELEASE)
	tar -czf $(ARCHIVE) -C $(BUILD)/dist raydelve-$(RELEASE)
	rm -rf $(BUILD)/dist

# Run this after changing an option or a content row, and commit what it writes.
manual: $(BUILD)/tests/tools/manual
	@$<

$(BUILD)/tests/tools/manual: $(call objects,tests/tools/manual.c $(call find,tests/support/manual,*.c)) $(LIBRARY)
	$(LINK) -o $@ $^ $(LDLIBS)
