# `make lib` builds the generator alone, as a static and a shared library.
# The soname follows the major release: see docs/library.md for what it promises.
MAJOR := $(firstword $(subst ., ,$(RELEASE)))
ifeq ($(SYSTEM),Darwin)
LINK_NAME := libraydelve.dylib
SONAME := libraydelve.$(MAJOR).dylib
SHARED := libraydelve.$(RELEASE).dylib
SHARED_FLAGS := -dynamiclib -install_name @rpath/$(SONAME)
else
LINK_NAME := libraydelve.so
SONAME := $(LINK_NAME).$(MAJOR)
SHARED := $(LINK_NAME).$(RELEASE)
SHARED_FLAGS := -shared -Wl,-soname,$(SONAME)
endif

LIB_OBJECTS := $(patsubst %.c,$(BUILD)/lib/%.o,$(call find,src/dungeon,*.c))
-include $(wildcard $(LIB_OBJECTS:.o=.d))

.PHONY: lib

lib: $(BUILD)/lib/libraydelve.a $(BUILD)/lib/$(SHARED)

# dungeon.h makes what it declares visible again.
$(BUILD)/lib/%.o: %.c
	@mkdir -p $(@D)
	$(CC) -std=c11 -Iinclude -Isrc $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -fPIC -fvisibility=hidden \
		-MMD -MP -c -o $@ $<

$(BUILD)/lib/libraydelve.a: $(LIB_OBJECTS)
	@rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/lib/$(SHARED): $(LIB_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $(SHARED_FLAGS) -o $@ $^
