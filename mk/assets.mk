# The tiles that TMX exports carry, built into the program as base64 text.
TILES := $(sort $(wildcard assets/tiles/*.png))

$(BUILD)/src/export/tmx.o: $(BUILD)/assets/tiles.h

$(BUILD)/assets/tiles.h: $(TILES)
	@mkdir -p $(@D)
	@for tile in $(TILES); do \
		text=$$(base64 <$$tile) || exit 1; \
		printf '#define PNG_%s "%s"\n' $$(basename $$tile .png) "$$(echo "$$text" | tr -d '\n')"; \
	done >$@

# The set pieces, built in as rows of {folder, file, bytes}. A folder's time tells of a removal.
ROOMS := $(sort $(wildcard assets/rooms/*/*.room))

$(BUILD)/src/game/level/set_pieces.o: $(BUILD)/assets/rooms.h

$(BUILD)/assets/rooms.h: $(ROOMS) assets/rooms $(wildcard assets/rooms/*)
	@mkdir -p $(@D)
	@for room in $(ROOMS); do \
		folder=$${room%/*}; \
		printf '{"%s", "%s", (const uint8_t[]){\n' $${folder##*/} $$room; \
		od -An -v -tu1 $$room | sed 's/[0-9][0-9]*/&,/g'; \
		echo '0}},'; \
	done >$@
