# `make fuzz` runs each tests/fuzz/NAME.c under libFuzzer and the sanitizers, starting from the
# inputs in tests/fuzz/inputs/NAME/. `make fuzz-kept` only replays those inputs. Both need clang.
# ONLY=NAME picks one fuzzer, and SECONDS is the time that each gets.
SECONDS ?= 120
FUZZ_CC ?= clang
FUZZERS := $(or $(ONLY),$(basename $(notdir $(sort $(wildcard tests/fuzz/*.c)))))
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_OPTIONS := -timeout=10 -close_fd_mask=3 -verbosity=0 -print_funcs=0

.PHONY: fuzz fuzz-kept fuzzers

$(BUILD)/fuzzer-%: $(BUILD)/tests/fuzz/%.o $(LIBRARY)
	$(LINK) -fsanitize=fuzzer -o $@ $(filter %.o,$^) $(LIBRARY) $(CURSES_LIBS) $(LDLIBS)

.PRECIOUS: $(BUILD)/%.o

fuzzers:
	@$(MAKE) -s BUILD=$(FUZZ_BUILD) CC=$(FUZZ_CC) CFLAGS='$(SANITIZERS) -fsanitize=fuzzer-no-link' \
		$(addprefix $(FUZZ_BUILD)/fuzzer-,$(FUZZERS))

# What a fuzzer learns is kept in its corpus for the next time; an input that fails is left beside it.
fuzz: FUZZ_LIMIT = -max_total_time=$(SECONDS) -print_final_stats=1 $(FUZZ_BUILD)/corpus/$$name
fuzz-kept: FUZZ_LIMIT = -runs=0
fuzz fuzz-kept: fuzzers
	@for name in $(FUZZERS); do \
		echo "Fuzzer: $$name"; \
		mkdir -p $(FUZZ_BUILD)/corpus/$$name && \
		$(FUZZ_BUILD)/fuzzer-$$name $(FUZZ_OPTIONS) -artifact_prefix=$(FUZZ_BUILD)/$$name- \
			$(FUZZ_LIMIT) tests/fuzz/inputs/$$name || exit 1; \
	done

$(BUILD)/fuzzer-plan $(BUILD)/fuzzer-prefab: $(call objects,tests/support/promises.c tests/support/room_promises.c)
