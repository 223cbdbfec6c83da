# After raising a version in include/store/formats.h, `make keep` adds files in the new formats to
# those that the tests must always open.
KEEP := $(BUILD)/tests/tools/keep

.PHONY: keep

$(KEEP): $(call objects,tests/main.c tests/tools/keep.c tests/support/stored.c tests/support/deaths.c) $(LIBRARY)
	$(LINK) -o $@ $^ $(LDLIBS)

keep: $(KEEP)
	@$(KEEP) none quick
