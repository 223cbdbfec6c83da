/* The two stages that dig on the map: the spanning tree, and the loops. */
#include "game/generation.h"
#include "joining.h"

#include <stdlib.h>

static void draw_heavy(const Drawing *drawing, const TracedRoute *route, char ascii, Ink ink) {
    const Point *path = route_path(drawing, route);
    draw_route(drawing, route, GLYPH_DOOR, ink);
    for (int32_t i = 1; i < route->length - 1; i++)
        canvas_put(drawing->map, path[i], heavy_glyph(path_arms(&path[i]), ascii), ink);
}

static void pick_out_rooms(const Drawing *drawing, const TracedRoute *route) {
    for (int32_t end = 0; end < 2; end++)
        canvas_put(drawing->map, drawing->level->rooms[route->rooms[end]].centre,
                   GLYPH_PLAIN(room_label(route->rooms[end]).text[0]), ink_inverted(INK_STRONG));
}

static void draw_latest_join(const Drawing *drawing) {
    const TracedRoute *join = &drawing->trace->joins.items[drawing->done - 1];
    const Ink taken = hue_ink(drawing->palette, HUE_YELLOW);
    const Ink dropped = hue_ink(drawing->palette, HUE_RED);
    if (join->verdict == RD_VERDICT_DUG)
        draw_heavy(drawing, join, '*', taken);
    else
        for (int32_t i = 0; i < join->length; i++)
            canvas_put(drawing->map, route_path(drawing, join)[i], GLYPH_CROSS, dropped);
    pick_out_rooms(drawing, join);
    add_legend(drawing, heavy_glyph(ARMS_HORIZONTAL, '*'), taken, "just dug");
    add_legend(drawing, GLYPH_CROSS, dropped, "not dug");
}

static void draw_digging(const Drawing *drawing) {
    const Trace *trace = drawing->trace;
    int32_t *groups = groups_after(drawing, drawing->done);
    add_legend(drawing, GLYPH_PLAIN('A'), room_ink(drawing, 0), "in A's group");
    add_legend(drawing, GLYPH_LINE, room_ink(drawing, 0), "corridor");
    add_legend(drawing, GLYPH_DOOR, room_ink(drawing, 0), "door");
    draw_rooms(drawing);
    draw_labels(drawing, groups);
    draw_drawn(drawing, true);
    for (int32_t i = 0; i < drawing->done; i++) {
        const TracedRoute *join = &trace->joins.items[i];
        if (join_stands(join, drawing->done))
            draw_route(drawing, join, GLYPH_DOOR, room_ink(drawing, groups[join->rooms[0]]));
    }
    free(groups);
    set_caption(drawing,
                trace->drawn.count > 0
                    ? "The corridors that you drew are kept, and a search serves each door that "
                      "has none. Candidates are dug only between groups that are still apart."
                    : "The same choices, on the map. Each edge that is taken is dug as a corridor. "
                      "A floor shows the letter of its group, until all the rooms are in one.");
    describe_joining(drawing);
    if (drawing->is_single)
        draw_latest_join(drawing);
}

static int32_t count_loops(const Trace *trace) {
    return trace->loops.count;
}

/* Those between rooms that the tree does not join directly. */
static void draw_loop_candidates(const Drawing *drawing) {
    const RdLevel *level = drawing->level;
    RdGraph tree = {0};
    graph_build(&tree, level->room_count, level->corridors, level->room_count - 1, NULL, 0);
    for (int32_t i = 0; i < drawing->trace->loop_candidates.count; i++) {
        const TracedRoute *route = &drawing->trace->loop_candidates.items[i];
        const RdExit *way = rd_first_exit(&tree, route->rooms[0]);
        while (way && way->leads_to != route->rooms[1])
            way = rd_next_exit(&tree, way);
        if (!way)
            draw_trail(drawing, route, GLYPH_PLAIN(':'), INK_QUIET);
    }
    rd_graph_free(&tree);
}

/* How many of the level's first so many corridors lie on the shortest way between two rooms. */
static int32_t corridors_between(const RdLevel *level, int32_t corridors, const int32_t rooms[2]) {
    RdGraph graph = {0};
    int32_t *distances = memory_new(2 * level->room_count, sizeof *distances);
    graph_build(&graph, level->room_count, level->corridors, corridors, NULL, 0);
    graph_distances(&graph, level->room_count, rooms[0], RD_NONE, RD_NONE, distances);
    const int32_t distance = distances[rooms[1]];
    free(distances);
    rd_graph_free(&graph);
    return distance;
}

static void describe_latest_loop(const Drawing *drawing) {
    const TracedRoute *loop = &drawing->trace->loops.items[drawing->done - 1];
    const int32_t before =
        drawing->level->corridor_count - drawing->trace->loops.count + drawing->done - 1;
    pick_out_rooms(drawing, loop);
    drawing->slide->focus = *route_path(drawing, loop);
    set_caption(drawing,
                "Rooms %s and %s, length %d. Taken: the way between them was %d corridors long, "
                "and now it is one.",
                room_label(loop->rooms[0]).text, room_label(loop->rooms[1]).text, loop->length,
                corridors_between(drawing->level, before, loop->rooms));
}

static void draw_loops(const Drawing *drawing) {
    const Trace *trace = drawing->trace;
    const Ink tree = hue_ink(drawing->palette, HUE_GREEN);
    const Ink loop = hue_ink(drawing->palette, HUE_YELLOW);
    add_legend(drawing, heavy_glyph(ARMS_HORIZONTAL, 'o'), loop, "loop");
    add_legend(drawing, GLYPH_LINE, tree, "the tree");
    add_legend(drawing, GLYPH_PLAIN(':'), INK_QUIET, "candidate");
    add_legend(drawing, GLYPH_DOOR, tree, "door");
    draw_rooms(drawing);
    draw_loop_candidates(drawing);
    draw_drawn(drawing, true);
    for (int32_t i = 0; i < trace->joins.count; i++)
        if (join_stands(&trace->joins.items[i], trace->joins.count))
            draw_route(drawing, &trace->joins.items[i], GLYPH_DOOR, tree);
    for (int32_t i = 0; i < drawing->done; i++)
        draw_heavy(drawing, &trace->loops.items[i], 'o', loop);
    set_counts(drawing, "%s added", amount_of(drawing->done, "loop").text);
    if (drawing->is_single)
        describe_latest_loop(drawing);
    else
        set_caption(drawing, "A tree has only one way between any two rooms. A few more corridors "
                             "make loops, between rooms that are near on the map but a long walk "
                             "apart.");
}

const StageInfo DIGGING_STAGE = {
    .name = "Digging",
    .count = count_joins,
    .draw = draw_digging,
    .sums_up = true,
    .step_time = TIME_TO_READ,
    .about = "Each candidate is dug as soon as it is taken, with a door at each end. Corridors may "
             "never cross or touch, so one that would is refused, and the next is tried. If the "
             "candidates run out while rooms are apart, those rooms cast longer rays."};

const StageInfo LOOPS_STAGE = {
    .name = "Loops",
    .count = count_loops,
    .draw = draw_loops,
    .sums_up = true,
    .step_time = TIME_TO_READ,
    .about =
        "Loops give the player a choice of ways, and a way to escape. The candidates are "
        "those left over, or come from new rays. A breadth-first search measures the walk "
        "between their rooms, and the longest walks are cut first. Set how many with --loops."};
