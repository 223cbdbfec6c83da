# The set pieces and the lessons, built in as rows of {folder, file, bytes}. A folder's time tells
# of a removal.
ROOMS := $(sort $(wildcard assets/rooms/*/*.room))
LESSONS := $(sort $(wildcard assets/lessons/*.lesson))

$(BUILD)/src/game/level/rooms/set_pieces.o: $(BUILD)/assets/rooms.h
$(BUILD)/src/game/lessons/lessons.o: $(BUILD)/assets/lessons.h

$(BUILD)/assets/rooms.h: $(ROOMS) assets/rooms $(wildcard assets/rooms/*)
$(BUILD)/assets/lessons.h: $(LESSONS) assets/lessons

$(BUILD)/assets/rooms.h $(BUILD)/assets/lessons.h:
	@mkdir -p $(@D)
	@for file in $(filter %.room %.lesson,$^); do \
		folder=$${file%/*}; \
		printf '{"%s", "%s", (const uint8_t[]){\n' $${folder##*/} $$file; \
		od -An -v -tu1 $$file | sed 's/[0-9][0-9]*/&,/g'; \
		echo '0}},'; \
	done >$@
