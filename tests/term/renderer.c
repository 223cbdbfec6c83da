/* The renderer by itself, read back from curses. */
#include "term/renderer.h"
#include "test.h"

#include <curses.h>

static Ink ink_for(int32_t frame, int32_t x) {
    return (Ink){.fore = (uint8_t)(16 + x), .back = (uint8_t)(16 + (x % 2 ? frame : 0))};
}

/* Half of the cells stay the same, and must keep their colours when the pairs are dealt again. */
TEST(colours_stay_right_after_more_pairs_than_there_is_room_for) {
    FILE *null = fopen("/dev/null", "r+");
    SCREEN *screen = newterm("xterm-256color", null, null);
    CHECK(screen != NULL);
    Renderer renderer;
    renderer_start(&renderer, &(Settings){.colour = COLOUR_FULL});
    Canvas canvas = {0};
    canvas_reset(&canvas, (Size){80, 24});
    for (int32_t frame = 0; frame < 40; frame++) {
        for (int32_t x = 0; x < 80; x++)
            canvas_put(&canvas, (Point){x, 3}, GLYPH_PLAIN('#'), ink_for(frame, x));
        renderer_show(&renderer, &canvas);
        for (int32_t x = 0; x < 80; x++) {
            short fore = 0, back = 0;
            pair_content((short)PAIR_NUMBER(mvwinch(curscr, 3, x)), &fore, &back);
            CHECK_INT(fore, ink_for(frame, x).fore);
            CHECK_INT(back, ink_for(frame, x).back);
        }
    }
    canvas_free(&canvas);
    renderer_free(&renderer);
    endwin();
    delscreen(screen);
    fclose(null);
}
