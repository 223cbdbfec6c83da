/* The banner that stands while a run is unsaved. */
#include "test.h"
#include "ui/desk.h"
#include "ui/screen.h"

#include <string.h>

static const char WARNING[] = "NOT SAVED: No space left on device.";

TEST(the_unsaved_banner_shows_in_every_mode_and_window_without_colour) {
    static const Size windows[] = {{40, 12}, {79, 13}, {80, 24}, {200, 60}};
    static const char *const openers[] = {"", "?", "i", "x", "m", "t", "Q", "Qy"};
    for (int32_t w = 0; w < COUNT_OF(windows); w++)
        for (int32_t i = 0; i < COUNT_OF(openers); i++) {
            Desk *desk = desk_play(1);
            desk->window = windows[w];
            ui_set_unsaved(desk->ui, WARNING);
            desk_screen(desk);
            desk_type(desk, openers[i]);
            CHECK_HAS(desk_screen(desk), WARNING);
            const Point at = desk_find(desk, WARNING);
            CHECK(desk->canvas.cells[grid_index(desk->window, at)].ink.style & STYLE_REVERSE);
            ui_set_unsaved(desk->ui, NULL);
            CHECK(!strstr(desk_screen(desk), "NOT SAVED"));
            desk_free(desk);
        }
}
