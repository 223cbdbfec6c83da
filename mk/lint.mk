# FILES=... on the command line limits format and lint to those files.
FILES := $(call find,src include tests,*.[ch])
TIDIED := $(addprefix tidy/,$(filter %.c,$(FILES)))

.PHONY: format lint objects $(TIDIED)

format:
	@clang-format -i $(FILES)

# Compiles without linking, to try a system whose headers are at hand but not its libraries.
objects: $(call objects,$(filter %.c,$(FILES)))

lint: $(TIDIED)
	@clang-format --dry-run -Werror $(FILES)
	@.ci/check-includes

# The object stands for whatever the build generates for that file to include.
$(TIDIED): tidy/%.c: $(BUILD)/%.o
	@clang-tidy --quiet $*.c -- $(COMPILE) $(TEST_FLAGS) 2>&1 | { ! grep -v ' generated\.$$'; }
