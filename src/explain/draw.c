#include "draw.h"

#include "base/lines.h"

#include <stdarg.h>
#include <stdio.h>

static const struct {
    Hue hue;
    uint8_t back;
} ROOM_COLOURS[] = {{HUE_CYAN, 23},   {HUE_ORANGE, 94}, {HUE_GREEN, 22}, {HUE_VIOLET, 54},
                    {HUE_YELLOW, 58}, {HUE_BLUE, 18},   {HUE_PINK, 89},  {HUE_GREY, 238},
                    {HUE_RED, 52},    {HUE_BROWN, 236}};

/* An x shows what was refused, so it is no label. */
static const char LABELS[] = "0123456789abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWYZ";

void set_counts(const Drawing *drawing, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(drawing->slide->counts, sizeof drawing->slide->counts, format, arguments);
    va_end(arguments);
}

int32_t room_steps(const Trace *trace) {
    return trace->exported.level->room_count;
}

Ink room_ink(const Drawing *drawing, int32_t room) {
    return hue_ink(drawing->palette, ROOM_COLOURS[room % COUNT_OF(ROOM_COLOURS)].hue);
}

char room_label(int32_t room) {
    return LABELS[room % (COUNT_OF(LABELS) - 1)];
}

void draw_rooms(const Drawing *drawing) {
    const RdLevel *level = drawing->level;
    const Ink stone = {.fore = 245, .back = CANVAS_BACK, .style = STYLE_DIM};
    for (int32_t cell = 0; cell < size_area(level->size); cell++)
        if (drawing->trace->tiles[cell] == RD_TILE_WALL)
            drawing->map->cells[cell] = (Cell){GLYPH_WALL, stone};
        else if (drawing->trace->tiles[cell] == RD_TILE_FLOOR)
            drawing->map->cells[cell] = (Cell){GLYPH_DOT, INK_FAINT};
    for (int32_t room = 0; room < level->room_count; room++)
        canvas_put(drawing->map, level->rooms[room].centre, GLYPH_PLAIN(room_label(room)),
                   room_ink(drawing, room));
}

void draw_labels(const Drawing *drawing, const int32_t *labels) {
    const RdLevel *level = drawing->level;
    for (int32_t cell = 0; cell < size_area(level->size); cell++) {
        if (level->room_at[cell] == RD_NONE)
            continue;
        const int32_t label = labels[level->room_at[cell]];
        if (label < 0) {
            drawing->map->cells[cell] = (Cell){GLYPH_DOT, INK_QUIET};
            continue;
        }
        Ink ink = room_ink(drawing, label);
        ink.back = ROOM_COLOURS[label % COUNT_OF(ROOM_COLOURS)].back;
        drawing->map->cells[cell] = (Cell){GLYPH_PLAIN(room_label(label)), ink};
    }
}

void draw_arms(const Drawing *drawing, Point at, uint32_t arms, Ink ink) {
    if (!size_contains(drawing->map->size, at))
        return;
    const Cell there = drawing->map->cells[grid_index(drawing->map->size, at)];
    arms |= line_arms(LINE_SINGLE, there.glyph.unicode);
    ink.back = there.ink.back;
    canvas_put(drawing->map, at, line_glyph(LINE_SINGLE, arms), ink);
}

void draw_line(const Drawing *drawing, Point from, Direction direction, int32_t steps, Ink ink) {
    for (; steps > 0; steps--) {
        draw_arms(drawing, from, 1U << direction, ink);
        from = point_step(from, direction);
        draw_arms(drawing, from, 1U << direction_opposite(direction), ink);
    }
}

void draw_route(const Drawing *drawing, const TracedRoute *route, Glyph end, Ink ink) {
    const Point *path = &drawing->trace->points.items[route->first];
    for (int32_t i = 1; i < route->length - 1; i++)
        draw_arms(drawing, path[i],
                  1U << direction_towards(path[i], path[i - 1]) |
                      1U << direction_towards(path[i], path[i + 1]),
                  ink);
    canvas_put(drawing->map, path[0], end, ink);
    canvas_put(drawing->map, path[route->length - 1], end, ink);
}

void draw_trail(const Drawing *drawing, const TracedRoute *route, Glyph glyph, Ink ink) {
    for (int32_t i = 1; i < route->length - 1; i++)
        canvas_put(drawing->map, drawing->trace->points.items[route->first + i], glyph, ink);
}

void draw_drawn(const Drawing *drawing, bool with_dug) {
    const Ink ink = hue_ink(drawing->palette, HUE_BROWN);
    for (int32_t i = 0; i < drawing->trace->drawn.count; i++) {
        const TracedRoute *route = &drawing->trace->drawn.items[i];
        if (route->verdict == RD_VERDICT_KEPT || with_dug)
            draw_route(drawing, route, GLYPH_PLAIN('+'), ink);
        if (route->verdict == RD_VERDICT_KEPT)
            draw_trail(drawing, route, GLYPH_PLAIN(','), ink);
    }
}
