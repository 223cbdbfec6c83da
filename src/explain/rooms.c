/* The first two stages: laying out floor, and labelling it. */
#include "easel.h"

#include "dungeon/shapes.h"

#include <stdlib.h>

/* A crowded map rejects hundreds of rectangles, so only a few of the latest are drawn. */
enum { REJECTS_SHOWN = 4 };

enum { CUT_INSET = 2 };

static const char *const LAYOUT_CAPTIONS[LAYOUT_COUNT] = {
    [LAYOUT_SCATTER] = "Rectangles of random size fall at random places. One that crowds a room is "
                       "rejected (a few are outlined), and the others become floor.",
    [LAYOUT_MERGE] = "More rectangles fall on scattered rooms, overlap them (%) and fuse. One that "
                     "crowds another room, or adds too much or too little, is rejected (outlined).",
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
static int32_t moves_made(const Easel *easel) {
    const Trace *trace = easel->trace;
    if (easel->step == last_layout_step(trace))
        return trace->moves.count;
    int32_t made = 0;
    for (int32_t kept = 0; kept < easel->step; made++)
        kept += is_kept(trace->moves.items[made]);
    return made;
}

/* A leaf keeps its margin on the right and below, so that is where the cut is drawn. */
static void paint_split(const Easel *easel, Move move) {
    const Rect part = move.other;
    const bool upright = part.x != move.box.x;
    paint_line(easel, (Point){part.x - CUT_INSET, part.y - CUT_INSET}, upright ? SOUTH : EAST,
               upright ? part.height : part.width, hue_ink(easel->palette, HUE_BLUE));
}

static void paint_floor(const Easel *easel, Move move) {
    const Rect box = move.box;
    Ink ink = hue_ink(easel->palette, move.drop == DROP_FUSED ? HUE_GREEN : HUE_BROWN);
    ink.back = 237;
    for (int32_t row = 0; row < box.height; row++) {
        const int32_t inset = shape_inset(move.shape, (Size){box.width, box.height}, row);
        for (Point at = {box.x + inset, box.y + row}; at.x < box.x + box.width - inset; at.x++) {
            const bool overlaps =
                easel->map->cells[grid_index(easel->map->size, at)].ink.back == ink.back;
            canvas_put(easel->map, at, overlaps ? GLYPH_PLAIN('%') : GLYPH_DOT, ink);
        }
    }
}

static void paint_reject(const Easel *easel, Rect box) {
    const Ink ink = hue_ink(easel->palette, HUE_RED);
    const Point first = {box.x, box.y}, last = {box.x + box.width - 1, box.y + box.height - 1};
    paint_line(easel, first, EAST, box.width - 1, ink);
    paint_line(easel, first, SOUTH, box.height - 1, ink);
    paint_line(easel, last, WEST, box.width - 1, ink);
    paint_line(easel, last, NORTH, box.height - 1, ink);
}

/* They are picked to lie apart, so that each can be made out. */
static void paint_rejects(const Easel *easel, int32_t made) {
    Rect shown[REJECTS_SHOWN];
    for (int32_t i = made - 1, count = 0; i >= 0 && count < REJECTS_SHOWN; i--) {
        const Move move = easel->trace->moves.items[i];
        bool wanted = !is_kept(move);
        for (int32_t other = 0; other < count; other++)
            wanted = wanted && !rect_overlaps(move.box, shown[other]);
        if (wanted) {
            paint_reject(easel, move.box);
            shown[count++] = move.box;
        }
    }
}

static void paint_plan(const Easel *easel) {
    int32_t cells = 0;
    for (int32_t i = 0; i < easel->level->spans.count; i++) {
        const Span span = easel->level->spans.items[i];
        paint_floor(easel, (Move){.box = {span.start.x, span.start.y, span.length, 1}});
        cells += span.length;
    }
    say_counts(easel, "%s", amount_of(cells, "floor cell").text);
}

static void say_moves(const Easel *easel, int32_t made) {
    int32_t splits = 0, placed = 0, fused = 0;
    for (int32_t i = 0; i < made; i++) {
        const Move move = easel->trace->moves.items[i];
        splits += move.is_split;
        placed += !move.is_split && move.drop == DROP_PLACED;
        fused += move.drop == DROP_FUSED;
    }
    const Amount rooms = amount_of(placed, "room");
    const int32_t rejected = made - splits - placed - fused;
    if (easel->level->layout == LAYOUT_BSP)
        say_counts(easel, "%s, %s", amount_of(splits, "split").text, rooms.text);
    else if (easel->level->layout == LAYOUT_MERGE)
        say_counts(easel, "%s, %d fused, %d rejected", rooms.text, fused, rejected);
    else
        say_counts(easel, "%s, %d rejected", rooms.text, rejected);
}

static void paint_layout(const Easel *easel) {
    easel->slide->caption = LAYOUT_CAPTIONS[easel->level->layout];
    if (easel->level->layout == LAYOUT_PLAN) {
        paint_plan(easel);
        return;
    }
    const Move *moves = easel->trace->moves.items;
    const int32_t made = moves_made(easel);
    for (int32_t i = 0; i < made; i++)
        if (moves[i].is_split)
            paint_split(easel, moves[i]);
        else if (is_kept(moves[i]))
            paint_floor(easel, moves[i]);
    paint_rejects(easel, made);
    say_moves(easel, made);
}

static void paint_colours(const Easel *easel) {
    const Level *level = easel->level;
    int32_t *labels = memory_new(level->rooms.count, sizeof *labels);
    int32_t cells = 0;
    for (int32_t room = 0; room < level->rooms.count; room++) {
        labels[room] = room < easel->step ? room : -1;
        cells += room < easel->step ? level->rooms.items[room].area : 0;
    }
    paint_rooms(easel);
    paint_labels(easel, labels);
    free(labels);
    say_counts(easel, "%s, %s", amount_of(easel->step, "room").text,
               amount_of(cells, "floor cell").text);
    easel->slide->caption = "Each connected patch of floor is a room, and gets a label of its own: "
                            "its colour. Every solid cell that touches floor becomes wall.";
}

const StageInfo LAYOUT_STAGE = {"Placing rooms", last_layout_step, paint_layout};
const StageInfo LABELS_STAGE = {"Labelling", step_a_room, paint_colours};
