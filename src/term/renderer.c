#include "renderer.h"

#include <curses.h>
#include <langinfo.h>
#include <string.h>

enum { BASIC_COLOURS = 8, DIRECT_COLOURS = 1 << 24, DEFAULT_COLOUR = -1 };

/* Pair 0 is the terminal's own colours, and cannot be changed. */
enum { PLAIN_PAIR = 1 };

static ColourDepth start_colours(ColourMode wanted) {
    if (colour_is_declined(wanted) || start_color() == ERR || COLORS < BASIC_COLOURS)
        return DEPTH_NONE;
    const bool has_defaults = use_default_colors() == OK;
    if (wanted != COLOUR_BASIC && (COLORS == FULL_COLOURS || COLORS == DIRECT_COLOURS))
        return COLORS == FULL_COLOURS ? DEPTH_FULL : DEPTH_DIRECT;
    /* PC consoles are black already, and cannot dim or underline text that is given a colour. */
    const bool is_console = tigetnum("ncv") > 0;
    return has_defaults && (wanted == COLOUR_BASIC || is_console) ? DEPTH_BASIC
                                                                  : DEPTH_BASIC_ON_BLACK;
}

/* Each Basic has the number of its terminal colour. */
static ColourPair colours_of(ColourDepth depth, Ink ink) {
    if (depth == DEPTH_FULL)
        return (ColourPair){ink.fore, ink.back};
    if (depth == DEPTH_DIRECT)
        return (ColourPair){(int32_t)colour_rgb(ink.fore), (int32_t)colour_rgb(ink.back)};
    if (depth == DEPTH_BASIC_ON_BLACK)
        return (ColourPair){ink.basic == BASIC_DEFAULT ? COLOR_WHITE : ink.basic, COLOR_BLACK};
    const bool coloured = depth == DEPTH_BASIC && ink.basic != BASIC_DEFAULT;
    return (ColourPair){coloured ? ink.basic : DEFAULT_COLOUR, DEFAULT_COLOUR};
}

static attr_t attributes_of(ColourDepth depth, Ink ink) {
    const int style = depth >= DEPTH_FULL ? 0 : ink.style;
    return (style & STYLE_BOLD ? A_BOLD : 0) | (style & STYLE_DIM ? A_DIM : 0) |
           (style & STYLE_REVERSE ? A_REVERSE : 0) | (style & STYLE_UNDERLINE ? A_UNDERLINE : 0);
}

static bool pairs_are_used_up(const Renderer *renderer) {
    return renderer->depth != DEPTH_NONE && renderer->pair_count >= min32(MAX_PAIRS, COLOR_PAIRS);
}

static short pair_for(Renderer *renderer, Ink ink) {
    const ColourPair colours = colours_of(renderer->depth, ink);
    for (int32_t pair = 0; pair < renderer->pair_count; pair++)
        if (memcmp(&renderer->pairs[pair], &colours, sizeof colours) == 0)
            return (short)pair;
    if (pairs_are_used_up(renderer))
        return PLAIN_PAIR;
    const short pair = (short)renderer->pair_count++;
    renderer->pairs[pair] = colours;
#if NCURSES_VERSION_PATCH >= 20170401
    init_extended_pair(pair, colours.fore, colours.back);
#else /* macOS's own ncurses, which knows no direct colour */
    init_pair(pair, (short)colours.fore, (short)colours.back);
#endif
    return pair;
}

static cchar_t character_for(Renderer *renderer, Cell cell) {
    const wchar_t text[] = {renderer->ascii ? cell.glyph.ascii : cell.glyph.unicode, L'\0'};
    cchar_t character;
    setcchar(&character, text, attributes_of(renderer->depth, cell.ink),
             pair_for(renderer, cell.ink), NULL);
    return character;
}

/* Leaves curses with a blank window, and no colour pair but the plain one. */
static void start_blank(Renderer *renderer, Size size) {
    renderer->pairs[0] = (ColourPair){DEFAULT_COLOUR, DEFAULT_COLOUR};
    renderer->pair_count = 1;
    canvas_reset(&renderer->shown, size);
    resize_term(size.height, size.width);
    const cchar_t blank = character_for(renderer, (Cell){GLYPH_BLANK, INK_PLAIN});
    bkgrndset(&blank);
    clear();
}

/* Curses would find the changes itself, but at many times the cost for each cell. */
static void write_changes(Renderer *renderer, const Canvas *canvas) {
    for (int32_t y = 0; y < canvas->size.height; y++) {
        const Cell *row = &canvas->cells[y * canvas->size.width];
        Cell *shown = &renderer->shown.cells[y * canvas->size.width];
        if (cells_equal(shown, row, canvas->size.width))
            continue;
        for (int32_t x = 0; x < canvas->size.width; x++)
            if (!cells_equal(&shown[x], &row[x], 1)) {
                const cchar_t character = character_for(renderer, row[x]);
                mvadd_wchnstr(y, x, &character, 1);
                shown[x] = row[x];
            }
    }
}

void renderer_start(Renderer *renderer, const Settings *settings) {
    *renderer = (Renderer){
        .depth = start_colours(settings->colour),
        .ascii = settings->ascii || strcmp(nl_langinfo(CODESET), "UTF-8") != 0,
    };
    curs_set(0);
    leaveok(stdscr, TRUE);
    typeahead(-1); /* or a waiting key would cut a frame short */
}

void renderer_free(Renderer *renderer) {
    canvas_free(&renderer->shown);
}

void renderer_forget(Renderer *renderer) {
    canvas_free(&renderer->shown);
}

void renderer_show(Renderer *renderer, const Canvas *canvas) {
    const Size size = canvas->size;
    if (renderer->shown.size.width != size.width || renderer->shown.size.height != size.height)
        start_blank(renderer, size);
    write_changes(renderer, canvas);
    if (pairs_are_used_up(renderer)) { /* mostly by frames that are gone */
        start_blank(renderer, size);
        write_changes(renderer, canvas);
    }
    refresh();
}
