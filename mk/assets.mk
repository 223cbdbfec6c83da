# The set pieces, built in as rows of {folder, file, bytes}. A folder's time tells of a removal.
ROOMS := $(sort $(wildcard assets/rooms/*/*.room))

$(BUILD)/src/game/level/rooms/set_pieces.o: $(BUILD)/assets/rooms.h

$(BUILD)/assets/rooms.h: $(ROOMS) assets/rooms $(wildcard assets/rooms/*)
	@mkdir -p $(@D)
	@for room in $(ROOMS); do \
		folder=$${room%/*}; \
		printf '{"%s", "%s", (const uint8_t[]){\n' $${folder##*/} $$room; \
		od -An -v -tu1 $$room | sed 's/[0-9][0-9]*/&,/g'; \
		echo '0}},'; \
	done >$@
