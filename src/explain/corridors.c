/* The last stages: digging, adding loops, and the result. */
#include "draw.h"
#include "game/generation.h"

#include <stdlib.h>

#define GLYPH_DOOR GLYPH_PLAIN('+')

/* More refusals than these would bury the corridors. */
enum { REFUSALS_SHOWN = 3 };

#define LOOPING                                                                                    \
    " From old or longer rays come candidates (:); loops join rooms far apart in the graph."
#define REFUSING " Each one dug merges two colours; one that would touch another is refused (x)."
static const char *const CONNECTOR_CAPTIONS[RD_CONNECT_COUNT] = {
    [RD_CONNECT_NEAREST] =
        "Nearest takes the shortest candidates first, for a compact spanning tree." REFUSING,
    [RD_CONNECT_RANDOM] =
        "Random takes any pair of rooms and any of its candidates, so corridors wander." REFUSING,
    [RD_CONNECT_TREE] =
        "Tree takes the shortest candidate across each split, from the leaves upwards." REFUSING,
};

/* Each room's colour after so many joins. The lower label wins each merge. Release it with free. */
static int32_t *labels_after(const Drawing *drawing, int32_t joins) {
    const int32_t rooms = drawing->level->room_count;
    int32_t *labels = memory_new(rooms, sizeof *labels);
    for (int32_t room = 0; room < rooms; room++)
        labels[room] = room;
    const TracedRoutes *drawn = &drawing->trace->drawn;
    for (int32_t i = 0; i < drawn->count + joins; i++) {
        const TracedRoute *route =
            i < drawn->count ? &drawn->items[i] : &drawing->trace->joins.items[i - drawn->count];
        int32_t a = route->rooms[0], b = route->rooms[1];
        while (labels[a] != a)
            a = labels[a];
        while (labels[b] != b)
            b = labels[b];
        if (route->verdict == RD_VERDICT_DUG || route->verdict == RD_VERDICT_KEPT)
            labels[max32(a, b)] = min32(a, b);
    }
    for (int32_t room = 0; room < rooms; room++)
        labels[room] = labels[labels[room]];
    return labels;
}

static int32_t verdict_steps(const Trace *trace) {
    return trace->joins.count;
}

static void draw_refusals(const Drawing *drawing) {
    const TracedRoute *joins = drawing->trace->joins.items;
    for (int32_t i = drawing->step - 1, shown = 0; i >= 0 && shown < REFUSALS_SHOWN; i--)
        if (joins[i].verdict != RD_VERDICT_DUG) {
            draw_trail(drawing, &joins[i], GLYPH_CROSS, hue_ink(drawing->palette, HUE_RED));
            shown++;
        }
}

static const char *corridors_caption(const Drawing *drawing, bool winding) {
    if (winding)
        return "Each candidate that is dug merges two colours. For a room that none of them "
               "served, a search through the rock found a winding corridor.";
    if (drawing->trace->drawn.count > 0)
        return "The corridors that you drew (,) are kept, and a search serves each door that has "
               "none. Candidates are dug only between colours that are still apart.";
    if (drawing->trace->one_ring)
        return "For one great ring, candidates between neighbours round the map come "
               "first." REFUSING;
    return CONNECTOR_CAPTIONS[drawing->level->connector];
}

static void draw_corridors(const Drawing *drawing) {
    int32_t *labels = labels_after(drawing, drawing->step);
    int32_t dug = 0, tiles = 0, fallbacks = 0;
    bool winding = false;
    draw_rooms(drawing);
    draw_labels(drawing, labels);
    draw_refusals(drawing);
    draw_drawn(drawing, true);
    for (int32_t i = 0; i < drawing->step; i++) {
        const TracedRoute *route = &drawing->trace->joins.items[i];
        if (route->verdict != RD_VERDICT_DUG)
            continue;
        draw_route(drawing, route, GLYPH_DOOR, room_ink(drawing, labels[route->rooms[0]]));
        dug++;
        tiles += max32(0, route->length - 2);
        fallbacks += route->pass != RD_PASS_RAYS;
        winding = winding || route->pass == RD_PASS_WINDING;
    }
    free(labels);
    set_counts(drawing,
               fallbacks ? "%d dug, %s, %d refused, %d by fallback" : "%d dug, %s, %d refused", dug,
               amount_of(tiles, "tile").text, drawing->step - dug, fallbacks);
    drawing->slide->caption = corridors_caption(drawing, winding);
}

/* It passes under walls and corridors. */
static void draw_edge(const Drawing *drawing, const int32_t rooms[2], Glyph glyph, Ink ink) {
    const Point from = drawing->level->rooms[rooms[0]].centre;
    const Point to = drawing->level->rooms[rooms[1]].centre;
    const int32_t steps = point_distance(from, to);
    const int32_t stride =
        abs32(to.x - from.x) >= 2 * abs32(to.y - from.y) ? 2 : 1; /* cells are tall */
    for (int32_t i = stride; i < steps; i += stride) {
        Cell *cell = &drawing->map->cells[grid_index(drawing->map->size, point_along(from, to, i))];
        if (cell->glyph.ascii == ' ' || cell->glyph.ascii == '.')
            *cell = (Cell){glyph, ink};
    }
}

static int32_t loop_steps(const Trace *trace) {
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
            draw_trail(drawing, route, GLYPH_PLAIN(':'), INK_FAINT);
    }
    rd_graph_free(&tree);
}

static void draw_loops(const Drawing *drawing) {
    const Trace *trace = drawing->trace;
    const RdLevel *level = drawing->level;
    const Ink tree = hue_ink(drawing->palette, HUE_CYAN),
              loop = hue_ink(drawing->palette, HUE_YELLOW);
    draw_rooms(drawing);
    draw_loop_candidates(drawing);
    draw_drawn(drawing, true);
    for (int32_t i = 0; i < trace->joins.count; i++)
        if (trace->joins.items[i].verdict == RD_VERDICT_DUG)
            draw_route(drawing, &trace->joins.items[i], GLYPH_DOOR, INK_QUIET);
    for (int32_t i = 0; i < drawing->step; i++)
        draw_route(drawing, &trace->loops.items[i], GLYPH_DOOR, loop);
    const int32_t branches = level->room_count - 1;
    const int32_t edges = level->corridor_count - trace->loops.count + drawing->step;
    drawing->slide->edges = edges;
    for (int32_t i = 0; i < edges && !drawing->slide->has_pen; i++)
        draw_edge(drawing, level->corridors[i].rooms,
                  i < branches ? GLYPH_PLAIN('*') : GLYPH_PLAIN('o'), i < branches ? tree : loop);
    for (int32_t room = 0; room < level->room_count; room++)
        canvas_put(drawing->map, level->rooms[room].centre, GLYPH_PLAIN(room_label(room)),
                   ink_inverted(INK_STRONG));
    set_counts(drawing,
               trace->loop_reach ? "%s in the tree, %s from rays of reach %d"
                                 : "%s in the tree, %s",
               amount_of(branches, "corridor").text, amount_of(edges - branches, "loop").text,
               trace->loop_reach);
    drawing->slide->caption =
        drawing->slide->has_pen
            ? "Room centres form a graph: a tree, and loops (dashed)." LOOPING
            : "Room centres are joined as a graph: a tree (*), and loops (o)." LOOPING;
}

static int32_t furnishing_steps(const Trace *trace) {
    return trace->exported.things.count > 0;
}

static void draw_finished(const Drawing *drawing) {
    const RdLevel *level = drawing->level;
    const ExportedLevel *exported = &drawing->trace->exported;
    const Cell tiles[RD_TILE_COUNT] = {
        [RD_TILE_ROCK] = {GLYPH_BLANK, INK_PLAIN},
        [RD_TILE_WALL] = {GLYPH_WALL, theme_ink(exported->id.theme)},
        [RD_TILE_FLOOR] = {GLYPH_DOT, INK_QUIET},
        [RD_TILE_DOOR] = {GLYPH_DOOR, INK_STRONG},
        [RD_TILE_CORRIDOR] = {{0x2591, ','}, INK_PLAIN},
    };
    KindId *kinds = exported_level_top_kinds(exported);
    for (int32_t i = 0; i < size_area(level->size); i++)
        drawing->map->cells[i] = drawing->step && kinds[i]
                                     ? kind_cell(drawing->palette, (Kind)kinds[i])
                                     : tiles[level->tiles[i]];
    free(kinds);
    const Ink stairs = ink_inverted(hue_ink(drawing->palette, HUE_GREEN));
    canvas_put(drawing->map, level->start, GLYPH_PLAIN(START_CHARACTER), stairs);
    canvas_put(drawing->map, level->exit, GLYPH_PLAIN(EXIT_CHARACTER), stairs);
    set_counts(drawing, "%s, %s, %s", amount_of(level->room_count, "room").text,
               amount_of(level->corridor_count, "corridor").text,
               amount_of(drawing->step ? exported->things.count : 0, "thing").text);
    drawing->slide->caption =
        "The start (<) and the stairs (>) go in rooms far apart in the graph. The "
        "game then uses the graph to place monsters, items, locks and keys.";
}

const StageInfo CORRIDORS_STAGE = {"Corridors", verdict_steps, draw_corridors};
const StageInfo LOOPS_STAGE = {"Loops", loop_steps, draw_loops};
const StageInfo FINISHED_STAGE = {"The level", furnishing_steps, draw_finished};
