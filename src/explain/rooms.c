/* The first two stages: laying out floor, and labelling it. */
#include "painter.h"

#include "dungeon/shapes.h"

#include <stdlib.h>

/* A crowded map rejects hundreds of rectangles, so only the latest are drawn. */
enum { REJECTS_SHOWN = 4 };

static const char *const LAYOUT_CAPTIONS[LAYOUT_COUNT] = {
    [LAYOUT_SCATTER] = "Rectangles of random size fall at random places. One that crowds a room is "
                       "rejected (the latest are outlined), and the others become floor.",
    [LAYOUT_MERGE] =
        "Rooms are scattered, then more rectangles are dropped to overlap (%) and fuse "
        "with them. One that would crowd a second room is rejected (outlined).",
    [LAYOUT_BSP] = "The map is split in two, and each part again, usually across its longer side. "
                   "Then each leaf gets one room, of random size and place.",
    [LAYOUT_PLAN] =
        "The floor comes from your plan, cropped and given a margin of rock. Every later "
        "stage reads only the grid, so it treats these rooms like any others.",
};

static bool is_kept(Move move) {
    return move.is_split || move.drop == DROP_PLACED || move.drop == DROP_FUSED;
}

static int32_t last_layout_step(const Trace *trace) {
    int32_t kept = 0;
    for (int32_t i = 0; i < trace->moves.count; i++)
        kept += is_kept(trace->moves.items[i]);
    return kept;
}

/* A step ends with a move that is kept. The last takes in any rejects after it. */
static int32_t moves_made(const Painter *painter) {
    const Trace *trace = painter->trace;
    if (painter->step == last_layout_step(trace))
        return trace->moves.count;
    int32_t made = 0;
    for (int32_t kept = 0; kept < painter->step; made++)
        kept += is_kept(trace->moves.items[made]);
    return made;
}

static void paint_split(const Painter *painter, Move move) {
    const Rect part = move.other;
    const bool upright = part.x != move.box.x;
    const uint32_t arms = upright ? 1U << NORTH | 1U << SOUTH : 1U << EAST | 1U << WEST;
    for (int32_t i = 0; i < (upright ? part.height : part.width); i++) {
        const Point at = {part.x + (upright ? 0 : i), part.y + (upright ? i : 0)};
        paint_arms(painter, at, arms, hue_ink(painter->palette, HUE_BLUE));
    }
}

static void paint_floor(const Painter *painter, Move move) {
    const Rect box = move.box;
    Ink ink = hue_ink(painter->palette, move.drop == DROP_FUSED ? HUE_GREEN : HUE_BROWN);
    ink.back = 237;
    for (int32_t row = 0; row < box.height; row++) {
        const int32_t inset = shape_inset(move.shape, (Size){box.width, box.height}, row);
        for (Point at = {box.x + inset, box.y + row}; at.x < box.x + box.width - inset; at.x++) {
            const bool overlaps =
                painter->map->cells[grid_index(painter->map->size, at)].ink.back == ink.back;
            canvas_put(painter->map, at, overlaps ? GLYPH_PLAIN('%') : GLYPH_DOT, ink);
        }
    }
}

static void paint_reject(const Painter *painter, Rect box) {
    Ink ink = hue_ink(painter->palette, HUE_RED);
    for (int32_t y = 0; y < box.height; y++)
        for (int32_t x = 0; x < box.width; x++) {
            const Point at = {box.x + x, box.y + y};
            const bool side = x == 0 || x == box.width - 1, end = y == 0 || y == box.height - 1;
            if (!(side || end) || !size_contains(painter->map->size, at))
                continue;
            const uint32_t across = x == 0 ? 1U << EAST
                                    : side ? 1U << WEST
                                           : 1U << EAST | 1U << WEST;
            const uint32_t down = y == 0 ? 1U << SOUTH
                                  : end  ? 1U << NORTH
                                         : 1U << NORTH | 1U << SOUTH;
            ink.back = painter->map->cells[grid_index(painter->map->size, at)].ink.back;
            paint_arms(painter, at, (end ? across : 0) | (side ? down : 0), ink);
        }
}

static void paint_plan(const Painter *painter) {
    int32_t cells = 0;
    for (int32_t i = 0; i < painter->level->spans.count; i++) {
        const Span span = painter->level->spans.items[i];
        paint_floor(painter, (Move){.box = {span.start.x, span.start.y, span.length, 1}});
        cells += span.length;
    }
    say_counts(painter, "%s", amount_of(cells, "floor cell").text);
}

static void say_moves(const Painter *painter, int32_t made) {
    int32_t splits = 0, placed = 0, fused = 0;
    for (int32_t i = 0; i < made; i++) {
        const Move move = painter->trace->moves.items[i];
        splits += move.is_split;
        placed += !move.is_split && move.drop == DROP_PLACED;
        fused += move.drop == DROP_FUSED;
    }
    const Amount rooms = amount_of(placed, "room");
    const int32_t rejected = made - splits - placed - fused;
    if (painter->level->layout == LAYOUT_BSP)
        say_counts(painter, "%s, %s", amount_of(splits, "split").text, rooms.text);
    else if (painter->level->layout == LAYOUT_MERGE)
        say_counts(painter, "%s, %d fused, %d rejected", rooms.text, fused, rejected);
    else
        say_counts(painter, "%s, %d rejected", rooms.text, rejected);
}

static void paint_layout(const Painter *painter) {
    painter->slide->caption = LAYOUT_CAPTIONS[painter->level->layout];
    if (painter->level->layout == LAYOUT_PLAN) {
        paint_plan(painter);
        return;
    }
    const Move *moves = painter->trace->moves.items;
    const int32_t made = moves_made(painter);
    for (int32_t i = 0; i < made; i++)
        if (moves[i].is_split)
            paint_split(painter, moves[i]);
        else if (is_kept(moves[i]))
            paint_floor(painter, moves[i]);
    for (int32_t i = made - 1, shown = 0; i >= 0 && shown < REJECTS_SHOWN; i--)
        if (!is_kept(moves[i])) {
            paint_reject(painter, moves[i].box);
            shown++;
        }
    say_moves(painter, made);
}

static void paint_colours(const Painter *painter) {
    const Level *level = painter->level;
    int32_t *labels = memory_new(level->rooms.count, sizeof *labels);
    int32_t cells = 0;
    for (int32_t room = 0; room < level->rooms.count; room++) {
        labels[room] = room < painter->step ? room : -1;
        cells += room < painter->step ? level->rooms.items[room].area : 0;
    }
    paint_rooms(painter);
    paint_labels(painter, labels);
    free(labels);
    say_counts(painter, "%s, %s", amount_of(painter->step, "room").text,
               amount_of(cells, "floor cell").text);
    painter->slide->caption =
        "Each connected patch of floor is a room, and gets a label of its own: "
        "its colour. Every solid cell that touches floor becomes wall.";
}

const StageInfo LAYOUT_STAGE = {"Placing rooms", last_layout_step, paint_layout};
const StageInfo LABELS_STAGE = {"Labelling", step_a_room, paint_colours};
