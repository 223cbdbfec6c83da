# The tiles that TMX exports carry, built into the program as base64 text.
TILES := $(sort $(wildcard assets/tiles/*.png))

$(BUILD)/src/export/tmx.o: $(BUILD)/assets/tiles.h

$(BUILD)/assets/tiles.h: $(TILES)
	@mkdir -p $(@D)
	@for tile in $(TILES); do \
		text=$$(base64 <$$tile) || exit 1; \
		printf '#define PNG_%s "%s"\n' $$(basename $$tile .png) "$$(echo "$$text" | tr -d '\n')"; \
	done >$@
