#include "draw.h"

#include <stdarg.h>
#include <stdio.h>

static const struct {
    Hue hue;
    uint8_t back;
} ROOM_COLOURS[] = {{HUE_CYAN, 23},   {HUE_ORANGE, 94}, {HUE_GREEN, 22}, {HUE_VIOLET, 54},
                    {HUE_YELLOW, 58}, {HUE_BLUE, 18},   {HUE_PINK, 89},  {HUE_GREY, 238},
                    {HUE_RED, 52},    {HUE_BROWN, 236}};

/* The stages use o, v and x as symbols. */
static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnpqrstuwyz";

void set_counts(const Drawing *drawing, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(drawing->slide->counts, sizeof drawing->slide->counts, format, arguments);
    va_end(arguments);
}

void set_caption(const Drawing *drawing, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(drawing->slide->caption, sizeof drawing->slide->caption, format, arguments);
    va_end(arguments);
}

void add_legend(const Drawing *drawing, Glyph glyph, Ink ink, const char *meaning) {
    LIST_PUSH(drawing->slide->legend, (LegendEntry){{glyph, ink}, meaning});
}

int32_t count_rooms(const Trace *trace) {
    return trace->exported.level->room_count;
}

Ink room_ink(const Drawing *drawing, int32_t room) {
    return hue_ink(drawing->palette, ROOM_COLOURS[room % COUNT_OF(ROOM_COLOURS)].hue);
}

static Glyph room_letter(int32_t room) {
    return GLYPH_PLAIN(LETTERS[room % (COUNT_OF(LETTERS) - 1)]);
}

RoomLabel room_label(int32_t room) {
    RoomLabel name = {{(char)room_letter(room).ascii}};
    const int32_t lap = room / (COUNT_OF(LETTERS) - 1);
    if (lap > 0)
        text_append(name.text, sizeof name.text, "%d", lap + 1);
    return name;
}

void draw_rooms(const Drawing *drawing) {
    const RdLevel *level = drawing->level;

    for (int32_t cell = 0; cell < size_area(level->size); cell++)
        if (drawing->trace->tiles[cell] == RD_TILE_WALL)
            drawing->map->cells[cell] = (Cell){GLYPH_WALL, INK_QUIET};
        else if (drawing->trace->tiles[cell] == RD_TILE_FLOOR)
            drawing->map->cells[cell] = (Cell){GLYPH_DOT, INK_FAINT};
    for (int32_t room = 0; room < level->room_count; room++)
        canvas_put(drawing->map, level->rooms[room].centre, room_letter(room),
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
        drawing->map->cells[cell] = (Cell){room_letter(label), ink};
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

uint32_t path_arms(const Point *cell) {
    return 1U << direction_towards(cell[0], cell[-1]) | 1U << direction_towards(cell[0], cell[1]);
}

Glyph heavy_glyph(uint32_t arms, char ascii) {
    return (Glyph){line_glyph(LINE_DOUBLE, arms).unicode, (uint8_t)ascii};
}

void draw_route(const Drawing *drawing, const TracedRoute *route, Glyph end, Ink ink) {
    const Point *path = route_path(drawing, route);
    for (int32_t i = 1; i < route->length - 1; i++)
        draw_arms(drawing, path[i], path_arms(&path[i]), ink);
    canvas_put(drawing->map, path[0], end, ink);
    canvas_put(drawing->map, path[route->length - 1], end, ink);
}

void draw_trail(const Drawing *drawing, const TracedRoute *route, Glyph glyph, Ink ink) {
    for (int32_t i = 1; i < route->length - 1; i++)
        canvas_put(drawing->map, route_path(drawing, route)[i], glyph, ink);
}

void draw_drawn(const Drawing *drawing, bool with_dug) {
    const Ink ink = hue_ink(drawing->palette, HUE_BROWN);
    for (int32_t i = 0; i < drawing->trace->drawn.count; i++) {
        const TracedRoute *route = &drawing->trace->drawn.items[i];
        if (route->verdict == RD_VERDICT_KEPT || with_dug)
            draw_route(drawing, route, GLYPH_DOOR, ink);
        if (route->verdict == RD_VERDICT_KEPT)
            draw_trail(drawing, route, GLYPH_PLAIN(','), ink);
    }
    if (drawing->trace->drawn.count > 0)
        add_legend(drawing, GLYPH_PLAIN(','), ink, "your corridor");
}
