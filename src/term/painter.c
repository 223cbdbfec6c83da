#include "painter.h"

#include "base/memory.h"

#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>

/* ncurses 6.1 brought direct colour, where a colour's number is its RGB value. */
#if NCURSES_EXT_COLORS >= 20170401
#define DIRECT_COLOURS (1 << 24)
#else
#define init_extended_pair(pair, fore, back) init_pair(pair, (short)(fore), (short)(back))
#define DIRECT_COLOURS INT32_MAX
#endif

enum { BASIC_COLOURS = 8, OWN_COLOUR = -1 };

static ColourMode choose_colour(ColourMode wanted) {
    const char *no_colour = getenv("NO_COLOR");
    if (wanted == COLOUR_NONE || (wanted == COLOUR_AUTO && no_colour && *no_colour))
        return COLOUR_NONE;
    if (!has_colors() || start_color() == ERR || COLORS < BASIC_COLOURS)
        return COLOUR_NONE;
    const bool full = COLORS == FULL_COLOURS || COLORS == DIRECT_COLOURS;
    return full && wanted != COLOUR_BASIC ? COLOUR_FULL : COLOUR_BASIC;
}

static int colour_number(uint8_t colour) {
    return COLORS == DIRECT_COLOURS ? (int)colour_rgb(colour) : colour;
}

/* Each Basic has the number of its curses colour, and here of its pair too. */
static void start_basic_colour(void) {
    const short back = use_default_colors() == OK ? OWN_COLOUR : COLOR_BLACK;
    for (short basic = BASIC_RED; basic < (short)BASIC_COUNT; basic++)
        init_pair(basic, basic, back);
}

/* With plain ink as pair 0, clearing the screen paints the background, and blanks cost nothing. */
static void start_full_colour(Painter *painter) {
    painter->pairs = memory_new(FULL_COLOURS * FULL_COLOURS, sizeof *painter->pairs);
    if (COLORS == FULL_COLOURS)
        assume_default_colors(CANVAS_FORE, CANVAS_BACK);
}

void painter_start(Painter *painter, const Settings *settings) {
    *painter = (Painter){
        .colour = choose_colour(settings->colour),
        .ascii = settings->ascii || strcmp(nl_langinfo(CODESET), "UTF-8") != 0,
    };
    if (painter->colour == COLOUR_BASIC)
        start_basic_colour();
    if (painter->colour == COLOUR_FULL)
        start_full_colour(painter);
}

void painter_free(Painter *painter) {
    canvas_free(&painter->shown);
    free(painter->pairs);
}

/* Pairs are made as they are first needed. If they run out, pair 0 is at least readable. */
static short full_pair(Painter *painter, Ink ink) {
    if (ink.fore == CANVAS_FORE && ink.back == CANVAS_BACK && COLORS == FULL_COLOURS)
        return 0;
    int16_t *pair = &painter->pairs[ink.back * FULL_COLOURS + ink.fore];
    const int16_t next = (int16_t)(painter->pair_count + 1);
    if (*pair == 0 && next < min32(COLOR_PAIRS, INT16_MAX) &&
        init_extended_pair(next, colour_number(ink.fore), colour_number(ink.back)) == OK)
        *pair = painter->pair_count = next;
    return *pair;
}

static attr_t attributes_of(uint8_t style) {
    return (style & STYLE_BOLD ? A_BOLD : 0) | (style & STYLE_DIM ? A_DIM : 0) |
           (style & STYLE_REVERSE ? A_REVERSE : 0) | (style & STYLE_UNDERLINE ? A_UNDERLINE : 0);
}

static void paint_cell(Painter *painter, Point at, Cell cell) {
    const wchar_t text[] = {painter->ascii ? cell.glyph.ascii : cell.glyph.unicode, 0};
    cchar_t painted;
    if (painter->colour == COLOUR_FULL) {
        /* One pair for all blanks on a background spares the terminal many changes of colour. */
        if (text[0] == ' ')
            cell.ink.fore = CANVAS_FORE;
        setcchar(&painted, text, A_NORMAL, full_pair(painter, cell.ink), NULL);
    } else {
        const short pair = (short)(painter->colour == COLOUR_BASIC ? cell.ink.basic : 0);
        setcchar(&painted, text, attributes_of(cell.ink.style), pair, NULL);
    }
    mvadd_wchnstr(at.y, at.x, &painted, 1);
}

static bool cell_equal(const Cell *a, const Cell *b) {
    return a->glyph.unicode == b->glyph.unicode && a->glyph.ascii == b->glyph.ascii &&
           memcmp(&a->ink, &b->ink, sizeof a->ink) == 0;
}

/* Curses works out what to send. Handing it only the changed cells keeps that work small. */
void painter_paint(Painter *painter, const Canvas *canvas) {
    Canvas *shown = &painter->shown;
    const Size size = canvas->size;
    const bool afresh = shown->size.width != size.width || shown->size.height != size.height;
    if (afresh) {
        canvas_reset(shown, size);
        clear();
    }
    for (int32_t i = 0; i < size_area(size); i++) {
        if (!afresh && cell_equal(&shown->cells[i], &canvas->cells[i]))
            continue;
        shown->cells[i] = canvas->cells[i];
        paint_cell(painter, grid_point(size, i), canvas->cells[i]);
    }
    refresh();
}

void painter_forget(Painter *painter) {
    canvas_free(&painter->shown);
}
