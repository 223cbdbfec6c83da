# `make generated` rewrites the files that are made from the program and kept with its source: the man
# page, the completions, docs/content.md, the examples in docs/scout.md and the catalogue of seeds.
# It refuses to change what a seed holds under the same version, unless UNRELEASED=1 is given.
GENERATED := $(BUILD)/tests/tools/generated

.PHONY: generated manual

generated: $(PROGRAM) $(GENERATED)
	@RAYDELVE='$(abspath $(PROGRAM))' $(GENERATED) $(if $(filter 1,$(UNRELEASED)),--unreleased)

manual: generated

$(GENERATED): $(GENERATED).o $(call objects,tests/support/catalogue.c $(call find,tests/support/manual,*.c)) $(LIBRARY)
	$(LINK) -o $@ $^ $(LDLIBS)
