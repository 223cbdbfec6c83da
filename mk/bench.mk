# Prints the table in docs/performance.md. ONLY=word picks rows by file or name, as for tests.
# `make bench ONLY=playing BESIDE=PATH` also plays beside another build of raydelve.
BENCH_SOURCES := tests/main.c $(call find,tests/bench,*.c)
BENCH := $(BUILD)/tests/bench/run

# The peer is linked into this program alone, never into the game.
TCOD_LIBS := $(call pkg,--libs,libtcod)
TCOD_FLAGS := $(if $(TCOD_LIBS),-DHAVE_TCOD \
	$(patsubst -I%,-isystem %,$(filter -I%,$(call pkg,--cflags,libtcod))))

.PHONY: bench

$(BUILD)/tests/bench/%.o: TEST_FLAGS += $(TCOD_FLAGS)
tidy/tests/bench/%.c: TEST_FLAGS += $(TCOD_FLAGS)

$(BENCH): $(call objects,$(BENCH_SOURCES) $(call find,tests/support,*.c)) $(LIBRARY)
	$(LINK) -o $@ $^ $(TCOD_LIBS) $(TEST_LIBS) $(LDLIBS)

bench: $(PROGRAM) $(BENCH)
	@$(BENCH) $(abspath $(PROGRAM)) long $(ONLY)
