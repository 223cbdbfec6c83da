# `make pictures` redraws the pictures of the README and docs/ from the program.
SCREENSHOT := $(BUILD)/tests/tools/screenshot

.PHONY: pictures

pictures: $(PROGRAM) $(SCREENSHOT)
	$(SCREENSHOT) 8 >assets/pictures/game.svg
	$(abspath $(PROGRAM)) explain 36 --depth 13 -o assets/pictures/stages.svg
	$(abspath $(PROGRAM)) map 12 --depth 8 --theme foundry --cells square --size 52x34 -o assets/pictures/map.svg

$(SCREENSHOT): $(SCREENSHOT).o $(LIBRARY)
	$(LINK) -o $@ $^ $(LDLIBS)
