#include "painter.h"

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

enum { UP = 1 << NORTH, RIGHT = 1 << EAST, DOWN = 1 << SOUTH, LEFT = 1 << WEST };

static const Glyph LINES[1 << STRAIGHT_DIRECTIONS] = {
    [LEFT] = {0x2574, '-'},
    [UP] = {0x2575, '|'},
    [RIGHT] = {0x2576, '-'},
    [DOWN] = {0x2577, '|'},
    [LEFT | RIGHT] = {0x2500, '-'},
    [UP | DOWN] = {0x2502, '|'},
    [DOWN | RIGHT] = {0x250C, '+'},
    [DOWN | LEFT] = {0x2510, '+'},
    [UP | RIGHT] = {0x2514, '+'},
    [UP | LEFT] = {0x2518, '+'},
    [UP | DOWN | RIGHT] = {0x251C, '+'},
    [UP | DOWN | LEFT] = {0x2524, '+'},
    [LEFT | RIGHT | DOWN] = {0x252C, '+'},
    [LEFT | RIGHT | UP] = {0x2534, '+'},
    [LEFT | RIGHT | UP | DOWN] = {0x253C, '+'},
};

void say_counts(const Painter *painter, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(painter->slide->counts, sizeof painter->slide->counts, format, arguments);
    va_end(arguments);
}

Amount amount_of(int32_t count, const char *noun) {
    Amount amount;
    snprintf(amount.text, sizeof amount.text, "%d %s%s", count, noun, count == 1 ? "" : "s");
    return amount;
}

int32_t step_a_room(const Trace *trace) {
    return trace->chart.level->rooms.count;
}

Ink room_ink(const Painter *painter, int32_t room) {
    return hue_ink(painter->palette, ROOM_COLOURS[room % COUNT_OF(ROOM_COLOURS)].hue);
}

char room_label(int32_t room) {
    return LABELS[room % (COUNT_OF(LABELS) - 1)];
}

void paint_rooms(const Painter *painter) {
    const Level *level = painter->level;
    const Ink stone = {.fore = 245, .back = CANVAS_BACK, .style = STYLE_DIM};
    for (int32_t cell = 0; cell < size_area(level->size); cell++)
        if (painter->trace->tiles[cell] == TILE_WALL)
            painter->map->cells[cell] = (Cell){GLYPH_WALL, stone};
        else if (painter->trace->tiles[cell] == TILE_FLOOR)
            painter->map->cells[cell] = (Cell){GLYPH_DOT, INK_FAINT};
    for (int32_t room = 0; room < level->rooms.count; room++)
        canvas_put(painter->map, level->rooms.items[room].centre, GLYPH_PLAIN(room_label(room)),
                   room_ink(painter, room));
}

void paint_labels(const Painter *painter, const int32_t *labels) {
    for (int32_t i = 0; i < painter->level->spans.count; i++) {
        const Span span = painter->level->spans.items[i];
        const Rect cells = {span.start.x, span.start.y, span.length, 1};
        const int32_t label = labels[span.room];
        if (label < 0) {
            canvas_fill(painter->map, cells, GLYPH_DOT, INK_QUIET);
            continue;
        }
        Ink ink = room_ink(painter, label);
        ink.back = ROOM_COLOURS[label % COUNT_OF(ROOM_COLOURS)].back;
        canvas_fill(painter->map, cells, GLYPH_PLAIN(room_label(label)), ink);
    }
}

void paint_arms(const Painter *painter, Point at, uint32_t arms, Ink ink) {
    if (!size_contains(painter->map->size, at))
        return;
    const Cell there = painter->map->cells[grid_index(painter->map->size, at)];
    for (uint32_t old = 0; old < (uint32_t)COUNT_OF(LINES); old++)
        if (LINES[old].unicode == there.glyph.unicode)
            arms |= old;
    ink.back = there.ink.back;
    canvas_put(painter->map, at, LINES[arms], ink);
}

void paint_line(const Painter *painter, Point from, Direction direction, int32_t steps, Ink ink) {
    for (; steps > 0; steps--) {
        paint_arms(painter, from, 1U << direction, ink);
        from = point_step(from, direction);
        paint_arms(painter, from, 1U << direction_opposite(direction), ink);
    }
}

void paint_link(const Painter *painter, const Link *link, Glyph end, Ink ink) {
    const Point *path = &painter->trace->points.items[link->first];
    for (int32_t i = 1; i < link->length - 1; i++)
        paint_arms(painter, path[i],
                   1U << direction_towards(path[i], path[i - 1]) |
                       1U << direction_towards(path[i], path[i + 1]),
                   ink);
    canvas_put(painter->map, path[0], end, ink);
    canvas_put(painter->map, path[link->length - 1], end, ink);
}

void paint_trail(const Painter *painter, const Link *link, Glyph mark, Ink ink) {
    for (int32_t i = 1; i < link->length - 1; i++)
        canvas_put(painter->map, painter->trace->points.items[link->first + i], mark, ink);
}
