# ONLY=word runs the tests whose file or name holds that word.
TEST_SOURCES := $(filter-out tests/bench/% tests/fuzz/% tests/tools/%,$(call find,tests,*.c))
TESTS := $(BUILD)/tests/run

# Tests that read the real binary's screen need libvterm, and count as skipped without it.
VTERM_LIBS := $(call pkg,--libs,vterm)
TEST_FLAGS := -Itests $(if $(VTERM_LIBS),-DHAVE_VTERM $(call pkg,--cflags,vterm))
TEST_LIBS := $(VTERM_LIBS) $(CURSES_LIBS) $(if $(filter Linux,$(SYSTEM)),-lutil)
SANITIZERS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

.PHONY: test check soak sanitize coverage

$(BUILD)/tests/%.o: COMPILE += $(TEST_FLAGS)

# The stamp's name changes when libvterm comes or goes, which rebuilds the tests.
VTERM_STAMP := $(BUILD)/vterm-$(if $(VTERM_LIBS),found,missing)
$(call objects,$(TEST_SOURCES)): $(VTERM_STAMP)
$(VTERM_STAMP):
	@mkdir -p $(@D) && rm -f $(BUILD)/vterm-* && touch $@

$(TESTS): $(call objects,$(TEST_SOURCES)) $(LIBRARY)
	$(LINK) -o $@ $^ $(TEST_LIBS) $(LDLIBS)

test: $(PROGRAM) $(TESTS)
	@$(TESTS) $(abspath $(PROGRAM)) quick $(ONLY)

check: test

# The same tests, over as many seeds as the promises in docs/ state.
soak: $(PROGRAM) $(TESTS)
	@$(TESTS) $(abspath $(PROGRAM)) long $(ONLY)

sanitize:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZERS)' test

coverage:
	@mkdir -p $(BUILD)/coverage && find $(BUILD)/coverage -name '*.gcda' -delete
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/coverage CFLAGS='-O0 --coverage -fprofile-update=atomic' test
	@gcovr --object-directory . --filter src/ $(BUILD)/coverage
