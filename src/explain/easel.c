#include "easel.h"

#include "base/lines.h"

#include <stdarg.h>
#include <stdio.h>

static const struct {
    Hue hue;
    uint8_t back;
} ROOM_COLOURS[] = {{HUE_CYAN, 23},   {HUE_ORANGE, 94}, {HUE_GREEN, 22}, {HUE_VIOLET, 54},
                    {HUE_YELLOW, 58}, {HUE_BLUE, 18},   {HUE_PINK, 89},  {HUE_GREY, 238},
                    {HUE_RED, 52},    {HUE_BROWN, 236}};

/* An x marks what was refused, so it is no label. */
static const char LABELS[] = "0123456789abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWYZ";

void say_counts(const Easel *easel, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(easel->slide->counts, sizeof easel->slide->counts, format, arguments);
    va_end(arguments);
}

int32_t step_a_room(const Trace *trace) {
    return trace->exported.level->rooms.count;
}

Ink room_ink(const Easel *easel, int32_t room) {
    return hue_ink(easel->palette, ROOM_COLOURS[room % COUNT_OF(ROOM_COLOURS)].hue);
}

char room_label(int32_t room) {
    return LABELS[room % (COUNT_OF(LABELS) - 1)];
}

void paint_rooms(const Easel *easel) {
    const Level *level = easel->level;
    const Ink stone = {.fore = 245, .back = CANVAS_BACK, .style = STYLE_DIM};
    for (int32_t cell = 0; cell < size_area(level->size); cell++)
        if (easel->trace->tiles[cell] == TILE_WALL)
            easel->map->cells[cell] = (Cell){GLYPH_WALL, stone};
        else if (easel->trace->tiles[cell] == TILE_FLOOR)
            easel->map->cells[cell] = (Cell){GLYPH_DOT, INK_FAINT};
    for (int32_t room = 0; room < level->rooms.count; room++)
        canvas_put(easel->map, level->rooms.items[room].centre, GLYPH_PLAIN(room_label(room)),
                   room_ink(easel, room));
}

void paint_labels(const Easel *easel, const int32_t *labels) {
    for (int32_t i = 0; i < easel->level->spans.count; i++) {
        const Span span = easel->level->spans.items[i];
        const Rect cells = {span.start.x, span.start.y, span.length, 1};
        const int32_t label = labels[span.room];
        if (label < 0) {
            canvas_fill(easel->map, cells, GLYPH_DOT, INK_QUIET);
            continue;
        }
        Ink ink = room_ink(easel, label);
        ink.back = ROOM_COLOURS[label % COUNT_OF(ROOM_COLOURS)].back;
        canvas_fill(easel->map, cells, GLYPH_PLAIN(room_label(label)), ink);
    }
}

void paint_arms(const Easel *easel, Point at, uint32_t arms, Ink ink) {
    if (!size_contains(easel->map->size, at))
        return;
    const Cell there = easel->map->cells[grid_index(easel->map->size, at)];
    arms |= line_arms(LINE_SINGLE, there.glyph.unicode);
    ink.back = there.ink.back;
    canvas_put(easel->map, at, line_glyph(LINE_SINGLE, arms), ink);
}

void paint_line(const Easel *easel, Point from, Direction direction, int32_t steps, Ink ink) {
    for (; steps > 0; steps--) {
        paint_arms(easel, from, 1U << direction, ink);
        from = point_step(from, direction);
        paint_arms(easel, from, 1U << direction_opposite(direction), ink);
    }
}

void paint_link(const Easel *easel, const Link *link, Glyph end, Ink ink) {
    const Point *path = &easel->trace->points.items[link->first];
    for (int32_t i = 1; i < link->length - 1; i++)
        paint_arms(easel, path[i],
                   1U << direction_towards(path[i], path[i - 1]) |
                       1U << direction_towards(path[i], path[i + 1]),
                   ink);
    canvas_put(easel->map, path[0], end, ink);
    canvas_put(easel->map, path[link->length - 1], end, ink);
}

void paint_trail(const Easel *easel, const Link *link, Glyph mark, Ink ink) {
    for (int32_t i = 1; i < link->length - 1; i++)
        canvas_put(easel->map, easel->trace->points.items[link->first + i], mark, ink);
}
