# `make` builds ./raydelve. `make BUILD=dir` keeps a differently configured build apart.
CFLAGS ?= -O2 -g
# Not from the environment: conda, for one, sets BUILD, and `make clean` removes this folder.
BUILD := build
SYSTEM := $(shell uname)
PROGRAM := $(if $(filter build,$(BUILD)),raydelve,$(BUILD)/raydelve)

# A compiler for another processor needs its own pkg-config, unless PKG_CONFIG_LIBDIR points the
# usual one at its libraries. If it has none, the libraries' usual names are tried.
machine = $(shell $(1) -dumpmachine 2>/dev/null)
processor = $(firstword $(subst -, ,$(1)))
TARGET_MACHINE := $(or $(patsubst --target=%,%,$(filter --target=%,$(CC))),$(call machine,$(CC)))
CROSS := $(filter-out $(call processor,$(TARGET_MACHINE)),$(call processor,$(call machine,cc)))
PKG_CONFIG ?= $(if $(PKG_CONFIG_LIBDIR),,$(if $(CROSS),$(TARGET_MACHINE)-))pkg-config

pkg = $(shell $(PKG_CONFIG) $(1) $(2) 2>/dev/null)
CURSES := $(firstword $(foreach name,ncursesw ncurses,$(if $(call pkg,--libs,$(name)),$(name))))
CURSES_CFLAGS := $(if $(CURSES),$(filter -I%,$(call pkg,--cflags,$(CURSES))))
CURSES_LIBS := $(if $(CURSES),$(call pkg,--libs,$(CURSES)),\
	$(if $(filter Darwin,$(SYSTEM)),-lncurses,-lncursesw -ltinfo))

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wpedantic -Wstrict-prototypes -Wmissing-prototypes
# The BSDs declare everything by default, and hide flock and more once _XOPEN_SOURCE is set.
# Apple's ncurses declares its wide characters only under _XOPEN_SOURCE_EXTENDED.
POSIX := $(if $(filter %BSD DragonFly,$(SYSTEM)),-DNCURSES_WIDECHAR=1,\
	-D_XOPEN_SOURCE=700 -D_XOPEN_SOURCE_EXTENDED -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE)
FEATURES := $(POSIX) -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64
COMPILE = -std=c11 -pthread $(FEATURES) -Iinclude -Isrc -I$(BUILD) $(CURSES_CFLAGS) $(WARNINGS) $(CPPFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -pthread
RELEASE := $(shell sed -n 's/.*define RELEASE "\(.*\)"/\1/p' include/base/version.h)

objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
# The files that match a pattern, at any depth under some folders.
find = $(sort $(shell find $(1) -name '$(2)' ! -name '.*'))
LIBRARY_SOURCES := $(filter-out src/main.c,$(call find,src,*.c))
LIBRARY := $(BUILD)/libraydelve.a

.PHONY: all run clean
.DELETE_ON_ERROR:

all: $(PROGRAM)

run: $(PROGRAM)
	@$(abspath $(PROGRAM)) $(SEED)

clean:
	rm -rf $(BUILD) $(PROGRAM)

$(PROGRAM): $(call objects,src/main.c $(LIBRARY_SOURCES))
	$(LINK) -o $@ $^ $(CURSES_LIBS) $(LDLIBS)

# Made afresh and by appending, so that objects with the same base name do not replace each other.
$(LIBRARY): $(call objects,$(LIBRARY_SOURCES))
	@rm -f $@
	@$(AR) qcs $@ $^

# A list that is too long for its table, such as one band too many in a theme, is an error.
$(BUILD)/src/game/%.o: WARNINGS += -pedantic-errors

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(COMPILE) $(CFLAGS) -MMD -MP -c -o $@ $<

include $(sort $(wildcard mk/*.mk))
-include $(wildcard $(patsubst %.c,$(BUILD)/%.d,$(call find,src tests,*.c)))
