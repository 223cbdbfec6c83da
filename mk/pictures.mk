# `make pictures` redraws the pictures of the README and docs/ from the program.
DEMO := $(BUILD)/tests/tools/demo/demo
THEME_SHEET := $(BUILD)/tests/tools/theme_sheet

.PHONY: pictures

pictures: $(PROGRAM) $(THEME_SHEET) $(DEMO)
	rm -rf $(DEMO).data
	XDG_DATA_HOME=$(abspath $(DEMO).data) $(DEMO) >assets/pictures/game.svg
	$(THEME_SHEET) >assets/pictures/themes.svg
	$(abspath $(PROGRAM)) explain 36 --depth 13 -o assets/pictures/stages.svg
	$(abspath $(PROGRAM)) map 12 --depth 8 --theme foundry --cells square --size 52x34 -o assets/pictures/map.svg

$(DEMO): $(call objects,$(wildcard tests/tools/demo/*.c)) $(LIBRARY)
	$(LINK) -o $@ $^ $(LDLIBS)

$(THEME_SHEET): $(THEME_SHEET).o $(LIBRARY)
	$(LINK) -o $@ $^ $(LDLIBS)
