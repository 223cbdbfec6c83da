.PHONY: manual

# Run this after changing an option or a content row, and commit what it writes.
manual: $(BUILD)/tests/tools/manual
	@$<

$(BUILD)/tests/tools/manual: $(call objects,tests/tools/manual.c $(call find,tests/support/manual,*.c)) $(LIBRARY)
	$(LINK) -o $@ $^ $(LDLIBS)
