#include "painter.h"

#include <langinfo.h>
#include <stdlib.h>
#include <string.h>

/* Writing this many cells again is no dearer than moving the cursor over them. */
enum { SHORT_GAP = 3 };

/* A cell as this terminal shows it. */
typedef struct {
    uint32_t character;
    Paint paint;
} Look;

Painter painter_new(const Settings *settings) {
    return (Painter){
        .pen = pen_new(settings->colour),
        .ascii = settings->ascii || strcmp(nl_langinfo(CODESET), "UTF-8") != 0,
    };
}

void painter_free(Painter *painter) {
    pen_free(&painter->pen);
    canvas_free(&painter->shown);
    free(painter->strokes.items);
}

void painter_forget(Painter *painter) {
    canvas_free(&painter->shown);
}

static Look look_of(const Painter *painter, Cell cell) {
    return (Look){painter->ascii ? cell.glyph.ascii : cell.glyph.unicode,
                  pen_paint_for(&painter->pen, cell.ink)};
}

/* Whether the character would look the same in another paint, as a blank does in many. */
static bool suits(Look look, Paint paint) {
    const bool inked = (look.paint.style | paint.style) & (STYLE_REVERSE | STYLE_UNDERLINE);
    const bool same_ink = look.paint.fore == paint.fore && look.paint.style == paint.style;
    return look.paint.back == paint.back && (same_ink || (look.character == ' ' && !inked));
}

static bool looks_the_same(const Painter *painter, const Cell *a, const Cell *b) {
    if (a->glyph.unicode != b->glyph.unicode || a->glyph.ascii != b->glyph.ascii)
        return false;
    return memcmp(&a->ink, &b->ink, sizeof a->ink) == 0 ||
           suits(look_of(painter, *a), look_of(painter, *b).paint);
}

/* A stroke is a paint and a cell's index in one number, so that strokes sort by paint, and then in
 * reading order. Those in the pen's present colours come first. */
static uint64_t stroke_of(Paint paint, Paint present, int32_t index) {
    return (uint64_t)(paint.back ^ present.back) << 48 | (uint64_t)paint.style << 40 |
           (uint64_t)(paint.fore ^ present.fore) << 32 | (uint32_t)index;
}

static Paint paint_of(uint64_t stroke, Paint present) {
    return (Paint){.back = (uint8_t)(stroke >> 48) ^ present.back,
                   .style = (uint8_t)(stroke >> 40),
                   .fore = (uint8_t)(stroke >> 32) ^ present.fore};
}

static int compare_strokes(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* A blank takes the paint of the stroke before it where it can, and so keeps words together. */
static void find_strokes(Painter *painter, const Canvas *canvas, bool all) {
    Cell *shown = painter->shown.cells;
    const int32_t area = size_area(canvas->size);
    Paint paint = painter->pen.paint;
    painter->strokes.count = 0;
    for (int32_t i = 0; i < area; i++) {
        if (!all && looks_the_same(painter, &shown[i], &canvas->cells[i]))
            continue;
        shown[i] = canvas->cells[i];
        const Look look = look_of(painter, shown[i]);
        paint = suits(look, paint) ? paint : look.paint;
        LIST_PUSH(painter->strokes, stroke_of(paint, painter->pen.paint, i));
    }
}

static Look look_at(const Painter *painter, Point at) {
    return look_of(painter, painter->shown.cells[grid_index(painter->shown.size, at)]);
}

static bool is_blank_gap(const Painter *painter, Point from, Point to) {
    if (from.y != to.y || from.x > to.x || to.x - from.x > SHORT_GAP)
        return false;
    for (Point at = from; at.x < to.x; at.x++)
        if (look_at(painter, at).character != ' ' ||
            !suits(look_at(painter, at), painter->pen.paint))
            return false;
    return true;
}

static void make_stroke(Painter *painter, Point at, Paint paint) {
    Pen *pen = &painter->pen;
    if (is_blank_gap(painter, pen->at, at))
        while (pen->at.x < at.x)
            pen_write(pen, pen->at, pen->paint, ' ');
    pen_write(pen, at, paint, look_at(painter, at).character);
}

/* Changing colour costs more than moving the cursor, so each paint is used once and put away. */
void painter_paint(Painter *painter, const Canvas *canvas) {
    const Size size = canvas->size;
    bool all = false;
    if (painter->shown.size.width != size.width || painter->shown.size.height != size.height) {
        canvas_reset(&painter->shown, size);
        all = !pen_clear(&painter->pen, size);
    }
    const Paint present = painter->pen.paint;
    find_strokes(painter, canvas, all);
    uint64_t *strokes = painter->strokes.items;
    if (painter->strokes.count > 1)
        qsort(strokes, (size_t)painter->strokes.count, sizeof *strokes, compare_strokes);
    for (int32_t i = 0; i < painter->strokes.count; i++)
        make_stroke(painter, grid_point(size, (int32_t)(uint32_t)strokes[i]),
                    paint_of(strokes[i], present));
    pen_send(&painter->pen);
}
