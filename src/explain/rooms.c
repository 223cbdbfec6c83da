/* The first two stages: laying out floor, and labelling it. */
#include "draw.h"

#include <stdlib.h>

/* A crowded map rejects hundreds of rectangles, so only a few of the latest are drawn. */
enum { REJECTS_SHOWN = 4 };

enum { CUT_INSET = 2 };

static const char *const LAYOUT_CAPTIONS[RD_LAYOUT_COUNT] = {
    [RD_LAYOUT_SCATTER] = "Shapes of random size are dropped at random places. A shape that lands "
                          "too close to a room is rejected. The others become floor.",
    [RD_LAYOUT_MERGE] =
        "Small rooms are scattered, and more shapes are dropped on each to fuse "
        "with it. A shape that crowds another room, or adds too little, is rejected.",
    [RD_LAYOUT_BSP] = "The map is split in two, and each part again, usually across its longer "
                      "side. Then each part gets one room, of random size and place.",
    [RD_LAYOUT_CAVE] = "Boxes are dropped at random places, and one that lands too close to a room "
                       "is rejected. In each of the others, random noise is smoothed into a cave.",
    [RD_LAYOUT_PLAN] = "The floor comes from your plan, with any corridors that it draws. Every "
                       "later stage reads only the grid, so it treats these rooms like any others.",
};

static bool is_kept(LayoutStep move) {
    return move.is_split || move.drop == RD_DROP_PLACED || move.drop == RD_DROP_FUSED;
}

static int32_t count_kept_moves(const Trace *trace) {
    int32_t kept = 0;
    for (int32_t i = 0; i < trace->moves.count; i++)
        kept += is_kept(trace->moves.items[i]);
    return kept;
}

/* A step ends with a move that is kept. The last takes in any rejects after it. */
static int32_t moves_made(const Drawing *drawing) {
    const Trace *trace = drawing->trace;
    if (drawing->done == count_kept_moves(trace))
        return trace->moves.count;
    int32_t made = 0;
    for (int32_t kept = 0; kept < drawing->done; made++)
        kept += is_kept(trace->moves.items[made]);
    return made;
}

/* A leaf keeps its margin on the right and below, so that is where the cut is drawn. */
static void draw_split(const Drawing *drawing, LayoutStep move) {
    const Rect part = move.other;
    const bool upright = part.x != move.box.x;
    draw_line(drawing, (Point){part.x - CUT_INSET, part.y - CUT_INSET}, upright ? SOUTH : EAST,
              upright ? part.height : part.width, hue_ink(drawing->palette, HUE_BLUE));
}

/* `mask` is a grid of tiles the size of the box. */
static void draw_floor(const Drawing *drawing, Rect box, const uint8_t *mask, Hue hue) {
    const Size size = {box.width, box.height};
    Ink ink = hue_ink(drawing->palette, hue);
    ink.back = 237;
    for (int32_t i = 0; i < size_area(size); i++) {
        if (mask[i] != RD_TILE_FLOOR)
            continue;
        const Point at = {box.x + grid_point(size, i).x, box.y + grid_point(size, i).y};
        const bool overlaps =
            drawing->map->cells[grid_index(drawing->map->size, at)].ink.back == ink.back;
        canvas_put(drawing->map, at, overlaps ? GLYPH_PLAIN('%') : GLYPH_DOT, ink);
    }
}

static void draw_reject(const Drawing *drawing, Rect box) {
    const Ink ink = hue_ink(drawing->palette, HUE_RED);
    const Point first = {box.x, box.y}, last = {box.x + box.width - 1, box.y + box.height - 1};
    draw_line(drawing, first, EAST, box.width - 1, ink);
    draw_line(drawing, first, SOUTH, box.height - 1, ink);
    draw_line(drawing, last, WEST, box.width - 1, ink);
    draw_line(drawing, last, NORTH, box.height - 1, ink);
}

/* They are picked to lie apart, so that each can be made out. */
static void draw_rejects(const Drawing *drawing, int32_t made) {
    Rect shown[REJECTS_SHOWN];
    for (int32_t i = made - 1, count = 0; i >= 0 && count < REJECTS_SHOWN; i--) {
        const LayoutStep move = drawing->trace->moves.items[i];
        bool wanted = !is_kept(move);
        for (int32_t other = 0; other < count; other++)
            wanted = wanted && !rect_overlaps(move.box, shown[other]);
        if (wanted) {
            draw_reject(drawing, move.box);
            shown[count++] = move.box;
        }
    }
}

static void draw_plan(const Drawing *drawing) {
    const RdLevel *level = drawing->level;
    draw_floor(drawing, (Rect){0, 0, level->size.width, level->size.height}, level->tiles,
               HUE_BROWN);
    int32_t cells = 0;
    for (int32_t room = 0; room < level->room_count; room++)
        cells += level->rooms[room].area;
    draw_drawn(drawing, false);
    set_counts(drawing, level->cells_changed ? "%s, %d of them opened to join the rooms" : "%s",
               amount_of(cells, "floor cell").text, level->cells_changed);
}

static void count_moves(const Drawing *drawing, int32_t made) {
    int32_t splits = 0, placed = 0, fused = 0;
    for (int32_t i = 0; i < made; i++) {
        const LayoutStep move = drawing->trace->moves.items[i];
        splits += move.is_split;
        placed += !move.is_split && move.drop == RD_DROP_PLACED;
        fused += move.drop == RD_DROP_FUSED;
    }
    const Amount rooms = amount_of(placed, "room");
    const int32_t rejected = made - splits - placed - fused;
    if (drawing->level->layout == RD_LAYOUT_BSP)
        set_counts(drawing, "%s, %s", amount_of(splits, "split").text, rooms.text);
    else if (drawing->level->layout == RD_LAYOUT_MERGE)
        set_counts(drawing, "%s, %d fused, %d rejected", rooms.text, fused, rejected);
    else
        set_counts(drawing, "%s, %d rejected", rooms.text, rejected);
}

static bool is_prefab(const RdRoom *room) {
    return room->prefab != NULL;
}

static bool is_cave(const RdRoom *room) {
    return room->shape == RD_SHAPE_CAVE;
}

/* Picks out the rooms of one sort that have been placed so far, and adds them to the counts. */
static void pick_out(const Drawing *drawing, bool (*is_one)(const RdRoom *room), const char *name,
                     char symbol, Hue hue) {
    const RdLevel *level = drawing->level;
    int32_t count = 0;
    for (int32_t i = 0; i < size_area(level->size); i++) {
        Cell *cell = &drawing->map->cells[i];
        const RdRoom *room = level->room_at[i] == RD_NONE ? NULL : &level->rooms[level->room_at[i]];
        if (!room || !is_one(room) || cell->glyph.ascii == ' ')
            continue;
        count += i == grid_index(level->size, room->centre);
        const uint8_t back = cell->ink.back;
        *cell = (Cell){GLYPH_PLAIN(symbol), hue_ink(drawing->palette, hue)};
        cell->ink.back = back;
    }

    if (count == 0)
        return;
    text_append(drawing->slide->counts, sizeof drawing->slide->counts, ", %s",
                amount_of(count, name).text);
    add_legend(drawing, GLYPH_PLAIN(symbol), hue_ink(drawing->palette, hue), name);
}

static void draw_layout(const Drawing *drawing) {
    const RdLayout layout = drawing->level->layout;
    set_caption(drawing, "%s", LAYOUT_CAPTIONS[layout]);
    add_legend(drawing, GLYPH_DOT, hue_ink(drawing->palette, HUE_BROWN), "floor");
    if (layout == RD_LAYOUT_PLAN) {
        draw_plan(drawing);
        return;
    }
    const LayoutStep *moves = drawing->trace->moves.items;
    const int32_t made = moves_made(drawing);
    for (int32_t i = 0; i < made; i++)
        if (moves[i].is_split)
            draw_split(drawing, moves[i]);
        else if (is_kept(moves[i]))
            draw_floor(drawing, moves[i].box, &drawing->trace->masks.items[moves[i].mask],
                       moves[i].drop == RD_DROP_FUSED ? HUE_GREEN : HUE_BROWN);
    count_moves(drawing, made);
    if (layout == RD_LAYOUT_BSP)
        add_legend(drawing, GLYPH_LINE, hue_ink(drawing->palette, HUE_BLUE), "split");
    else
        add_legend(drawing, GLYPH_LINE, hue_ink(drawing->palette, HUE_RED), "rejected");
    if (layout == RD_LAYOUT_MERGE)
        add_legend(drawing, GLYPH_PLAIN('%'), hue_ink(drawing->palette, HUE_GREEN), "overlap");
    pick_out(drawing, is_prefab, "prefab", '=', HUE_VIOLET);
    pick_out(drawing, is_cave, "cave", '~', HUE_CYAN);
    draw_rejects(drawing, made);
}

static void draw_colours(const Drawing *drawing) {
    const RdLevel *level = drawing->level;
    int32_t *labels = memory_new(level->room_count, sizeof *labels);
    int32_t cells = 0;
    for (int32_t room = 0; room < level->room_count; room++) {
        labels[room] = room < drawing->done ? room : -1;
        cells += room < drawing->done ? level->rooms[room].area : 0;
    }
    draw_labels(drawing, labels);
    free(labels);
    set_counts(drawing, "%s, %s", amount_of(drawing->done, "room").text,
               amount_of(cells, "floor cell").text);
    set_caption(drawing, "Each connected patch of floor is a room. A flood fill finds all of its "
                         "cells, and labels them: here, with a letter.");
    add_legend(drawing, GLYPH_PLAIN('A'), room_ink(drawing, 0), "floor of room A");
    add_legend(drawing, GLYPH_DOT, INK_QUIET, "not labelled yet");
}

const StageInfo LAYOUT_STAGE = {
    .name = "Placing rooms",
    .count = count_kept_moves,
    .draw = draw_layout,
    .step_time = TIME_TO_SEE,
    .about = "The map starts as solid rock, and this stage only paints floor on it. A prefab is a "
             "room that was drawn in advance. Only a few of the rejected shapes are shown. Try "
             "--layout scatter, merge, bsp or cave: all the later stages are the same for each."};

const StageInfo LABELS_STAGE = {
    .name = "Labelling",
    .count = count_rooms,
    .draw = draw_colours,
    .step_time = TIME_TO_SEE,
    .about = "The grid is read like a page. Each floor cell that has no label yet starts a new "
             "room, and the label spreads to all the floor that joins it. This is called "
             "connected-component labelling. It lets a room have any shape."};
