/* A plain grid of character cells. Each cell holds its look for every kind of terminal, so what
 * draws a picture need not know where it will be shown, recorded or printed. */
#ifndef BASE_CANVAS_H
#define BASE_CANVAS_H

#include "base/geom.h"

#include <string.h>

typedef enum { STYLE_BOLD = 1, STYLE_DIM = 2, STYLE_REVERSE = 4, STYLE_UNDERLINE = 8 } Style;

/* The terminal's own colours, on the user's own background, which may be light or dark. */
typedef enum {
    BASIC_DEFAULT,
    BASIC_RED,
    BASIC_GREEN,
    BASIC_YELLOW,
    BASIC_BLUE,
    BASIC_MAGENTA,
    BASIC_CYAN,
    BASIC_COUNT
} Basic;

typedef struct {
    uint8_t fore, back; /* with 256 colours or more: xterm colour numbers from 16 to 255 */
    uint8_t basic;      /* with 8 or 16 colours: a Basic */
    uint8_t style;      /* with 16 colours or fewer, or none: Style bits */
} Ink;

enum { CANVAS_FORE = 252, CANVAS_BACK = 233 };
#define INK_PLAIN ((Ink){.fore = CANVAS_FORE, .back = CANVAS_BACK})

typedef struct {
    uint16_t unicode; /* printable, and one column wide */
    uint16_t ascii;   /* its printable 7-bit stand-in */
} Glyph;

#define GLYPH_PLAIN(character) ((Glyph){(uint8_t)(character), (uint8_t)(character)})
#define GLYPH_BLANK GLYPH_PLAIN(' ')

/* It has no padding, so cells can be compared as memory. */
typedef struct {
    Glyph glyph;
    Ink ink;
} Cell;

static inline bool cells_equal(const Cell *a, const Cell *b, int32_t count) {
    return memcmp(a, b, (size_t)count * sizeof *a) == 0;
}

/* All zeros is an empty canvas. */
typedef struct {
    Size size;
    Cell *cells;
} Canvas;

/* Sets the size and blanks every cell. */
void canvas_reset(Canvas *canvas, Size size);
void canvas_free(Canvas *canvas);

/* Drawing outside the canvas does nothing. */
static inline void canvas_put(Canvas *canvas, Point at, Glyph glyph, Ink ink) {
    if (size_contains(canvas->size, at))
        canvas->cells[grid_index(canvas->size, at)] = (Cell){glyph, ink};
}

void canvas_fill(Canvas *canvas, Rect area, Glyph glyph, Ink ink);

/* Copies a part of another canvas, which must lie within that one, with its corner at `to`. */
void canvas_copy(Canvas *canvas, Point to, const Canvas *source, Rect part);

/* Writes UTF-8 text, a cell a character, and returns the column after it. A character that is not
 * printable and one column wide shows as '?'. */
int32_t canvas_text(Canvas *canvas, Point at, Ink ink, const char *text);
int32_t canvas_printf(Canvas *canvas, Point at, Ink ink, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Writes text wrapped at spaces within the area, and returns how many rows all of it needs. */
int32_t canvas_wrap(Canvas *canvas, Rect area, Ink ink, const char *text);

/* The numbers of the control sequence "Esc [ ... m" that sets an ink's style and basic colour. */
typedef struct {
    char text[sizeof "0;1;2;4;7;37"];
} Rendition;
Rendition ink_rendition(Ink ink);

/* The colour of an xterm colour number from 16 to 255, as 0xRRGGBB. */
uint32_t colour_rgb(uint8_t colour);

#endif
