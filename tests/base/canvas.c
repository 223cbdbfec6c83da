#include "base/canvas.h"
#include "test.h"

#include <locale.h>

/* `rows` holds the ASCII stand-ins, one row after another. */
static void check_and_free(Canvas *canvas, const char *rows) {
    char got[128] = "";
    for (int32_t i = 0; i < size_area(canvas->size); i++)
        got[i] = (char)canvas->cells[i].glyph.ascii;
    CHECK_TEXT(got, rows);
    canvas_free(canvas);
}

TEST(drawing_is_clipped_to_the_canvas) {
    Canvas canvas = {0};
    canvas_reset(&canvas, (Size){4, 3});
    canvas_fill(&canvas, (Rect){-2, -2, 4, 3}, (Glyph){'#', '#'}, INK_PLAIN);
    CHECK_INT(canvas_text(&canvas, (Point){-1, 1}, INK_PLAIN, "abcdefg"), 6);
    CHECK_INT(canvas_printf(&canvas, (Point){1, 2}, INK_PLAIN, "%d\t", 7), 3);
    canvas_text(&canvas, (Point){0, 3}, INK_PLAIN, "below");
    check_and_free(&canvas, "##  "
                            "bcde"
                            " 7? ");
}

TEST(a_reset_blanks_the_canvas) {
    Canvas canvas = {0};
    canvas_reset(&canvas, (Size){3, 2});
    canvas_text(&canvas, (Point){0, 0}, (Ink){.fore = 196}, "abc");
    canvas_reset(&canvas, (Size){2, 3});
    CHECK_INT(canvas.cells[0].ink.fore, CANVAS_FORE);
    check_and_free(&canvas, "      ");
}

TEST(text_wraps_at_spaces_and_splits_only_long_words) {
    Canvas canvas = {0};
    canvas_reset(&canvas, (Size){8, 4});
    CHECK_INT(canvas_wrap(&canvas, (Rect){1, 0, 6, 3}, INK_PLAIN, "to the boathooks go on"), 4);
    CHECK_INT(canvas_wrap(&canvas, (Rect){0, 0, 6, 3}, INK_PLAIN, ""), 0);
    check_and_free(&canvas, " to the "
                            " boatho "
                            " oks go "
                            "        ");
}

TEST(only_characters_one_column_wide_are_drawn) {
    if (!setlocale(LC_CTYPE, "C.UTF-8") && !setlocale(LC_CTYPE, "en_US.UTF-8"))
        test_skip("no UTF-8 locale is installed");
    Canvas canvas = {0};
    canvas_reset(&canvas, (Size){3, 1});
    canvas_text(&canvas, (Point){0, 0}, INK_PLAIN, "é龍\314\201");
    CHECK_INT(canvas.cells[0].glyph.unicode, 0xE9);
    CHECK_INT(canvas.cells[1].glyph.unicode, '?');
    CHECK_INT(canvas.cells[2].glyph.unicode, '?');
    check_and_free(&canvas, "???");
}

TEST(colours_are_those_of_xterm) {
    CHECK_INT(colour_rgb(16), 0x000000);
    CHECK_INT(colour_rgb(110), 0x87afd7);
    CHECK_INT(colour_rgb(196), 0xff0000);
    CHECK_INT(colour_rgb(231), 0xffffff);
    CHECK_INT(colour_rgb(232), 0x080808);
    CHECK_INT(colour_rgb(255), 0xeeeeee);
}

TEST(a_copy_is_clipped_to_the_canvas) {
    Canvas source = {0}, canvas = {0};
    canvas_reset(&source, (Size){3, 2});
    canvas_wrap(&source, (Rect){0, 0, 3, 2}, INK_PLAIN, "abc def");
    canvas_reset(&canvas, (Size){3, 2});
    canvas_copy(&canvas, (Point){2, -1}, &source, (Rect){1, 0, 2, 2});
    canvas_free(&source);
    check_and_free(&canvas, "  e   ");
}

TEST(a_rendition_resets_and_then_sets_styles_and_colour) {
    CHECK_TEXT(ink_rendition(INK_PLAIN).text, "0");
    const uint8_t all = STYLE_BOLD | STYLE_DIM | STYLE_REVERSE | STYLE_UNDERLINE;
    CHECK_TEXT(ink_rendition((Ink){.basic = BASIC_CYAN, .style = all}).text, "0;1;2;4;7;36");
}
