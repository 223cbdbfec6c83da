/* The last stages: digging, adding loops, and the result. */
#include "easel.h"

#include <stdlib.h>

#define GLYPH_DOOR GLYPH_PLAIN('+')

/* More refusals than these would bury the corridors. */
enum { REFUSALS_SHOWN = 3 };

#define REFUSING " Each one dug merges two colours; one that would touch another is refused (x)."
static const char *const CONNECTOR_CAPTIONS[CONNECT_COUNT] = {
    [CONNECT_NEAREST] =
        "Nearest takes the shortest candidates first, for a compact spanning tree." REFUSING,
    [CONNECT_RANDOM] =
        "Random takes any pair of rooms and any of its candidates, so corridors wander." REFUSING,
    [CONNECT_TREE] =
        "Tree takes the shortest candidate across each split, from the leaves upwards." REFUSING,
};

/* Each room's colour after so many joins. The lower label wins each merge. Release it with free. */
static int32_t *labels_after(const Easel *easel, int32_t joins) {
    const int32_t rooms = easel->level->rooms.count;
    int32_t *labels = memory_new(rooms, sizeof *labels);
    for (int32_t room = 0; room < rooms; room++)
        labels[room] = room;
    for (int32_t i = 0; i < joins; i++) {
        const Link *link = &easel->trace->joins.items[i];
        int32_t a = link->rooms[0], b = link->rooms[1];
        while (labels[a] != a)
            a = labels[a];
        while (labels[b] != b)
            b = labels[b];
        if (link->verdict == VERDICT_DUG)
            labels[max32(a, b)] = min32(a, b);
    }
    for (int32_t room = 0; room < rooms; room++)
        labels[room] = labels[labels[room]];
    return labels;
}

static int32_t step_a_verdict(const Trace *trace) {
    return trace->joins.count;
}

static void paint_refusals(const Easel *easel) {
    const Link *joins = easel->trace->joins.items;
    for (int32_t i = easel->step - 1, shown = 0; i >= 0 && shown < REFUSALS_SHOWN; i--)
        if (joins[i].verdict != VERDICT_DUG) {
            paint_trail(easel, &joins[i], GLYPH_CROSS, hue_ink(easel->palette, HUE_RED));
            shown++;
        }
}

static void paint_corridors(const Easel *easel) {
    int32_t *labels = labels_after(easel, easel->step);
    int32_t dug = 0, tiles = 0, fallbacks = 0;
    paint_rooms(easel);
    paint_labels(easel, labels);
    paint_refusals(easel);
    for (int32_t i = 0; i < easel->step; i++) {
        const Link *link = &easel->trace->joins.items[i];
        if (link->verdict != VERDICT_DUG)
            continue;
        paint_link(easel, link, GLYPH_DOOR, room_ink(easel, labels[link->rooms[0]]));
        dug++;
        tiles += max32(0, link->length - 2);
        fallbacks += link->pass != PASS_RAYS;
    }
    free(labels);
    say_counts(easel,
               fallbacks ? "%d dug, %s, %d refused, %d by fallback" : "%d dug, %s, %d refused", dug,
               amount_of(tiles, "tile").text, easel->step - dug, fallbacks);
    easel->slide->caption = CONNECTOR_CAPTIONS[easel->level->connector];
}

static void paint_edge(const Easel *easel, const int32_t rooms[2], Glyph mark, Ink ink) {
    const Point from = easel->level->rooms.items[rooms[0]].centre;
    const Point to = easel->level->rooms.items[rooms[1]].centre;
    const int32_t steps = point_distance(from, to);
    const int32_t stride =
        abs32(to.x - from.x) >= 2 * abs32(to.y - from.y) ? 2 : 1; /* cells are tall */
    for (int32_t i = stride; i < steps; i += stride)
        canvas_put(easel->map, point_along(from, to, i), mark, ink);
}

static int32_t step_a_loop(const Trace *trace) {
    return trace->loops.count;
}

static void paint_loops(const Easel *easel) {
    const Trace *trace = easel->trace;
    const Level *level = easel->level;
    const Ink tree = hue_ink(easel->palette, HUE_CYAN), loop = hue_ink(easel->palette, HUE_YELLOW);
    paint_rooms(easel);
    for (int32_t i = 0; i < trace->joins.count; i++)
        if (trace->joins.items[i].verdict == VERDICT_DUG)
            paint_link(easel, &trace->joins.items[i], GLYPH_DOOR, INK_QUIET);
    for (int32_t i = 0; i < easel->step; i++)
        paint_link(easel, &trace->loops.items[i], GLYPH_DOOR, loop);
    const int32_t branches = level->rooms.count - 1;
    for (int32_t i = 0; i < branches + easel->step; i++)
        paint_edge(easel, level->corridors.items[i].rooms,
                   i < branches ? GLYPH_PLAIN('*') : GLYPH_PLAIN('o'), i < branches ? tree : loop);
    for (int32_t room = 0; room < level->rooms.count; room++)
        canvas_put(easel->map, level->rooms.items[room].centre, GLYPH_PLAIN(room_label(room)),
                   ink_inverted(INK_STRONG));
    say_counts(easel, "%s in the tree, %s", amount_of(branches, "corridor").text,
               amount_of(easel->step, "loop").text);
    easel->slide->caption =
        "Lines between room centres show the graph: so far a tree (*). Loops (o) "
        "join rooms that are near on the map but far apart in the graph.";
}

static int32_t step_once(const Trace *trace) {
    return trace->exported.things.count > 0;
}

static void paint_finished(const Easel *easel) {
    const Level *level = easel->level;
    const ExportedLevel *exported = &easel->trace->exported;
    const Cell tiles[TILE_COUNT] = {
        [TILE_ROCK] = {GLYPH_BLANK, INK_PLAIN},
        [TILE_WALL] = {GLYPH_WALL, theme_ink(level_at(exported->depth).theme)},
        [TILE_FLOOR] = {GLYPH_DOT, INK_QUIET},
        [TILE_DOOR] = {GLYPH_DOOR, INK_STRONG},
        [TILE_CORRIDOR] = {{0x2591, ','}, INK_PLAIN},
    };
    KindId *kinds = exported_level_top_kinds(exported);
    for (int32_t i = 0; i < size_area(level->size); i++)
        easel->map->cells[i] = easel->step && kinds[i] ? kind_cell(easel->palette, (Kind)kinds[i])
                                                       : tiles[level->tiles[i]];
    free(kinds);
    const Ink stairs = ink_inverted(hue_ink(easel->palette, HUE_GREEN));
    canvas_put(easel->map, level->start, GLYPH_PLAIN(START_CHARACTER), stairs);
    canvas_put(easel->map, level->exit, GLYPH_PLAIN(EXIT_CHARACTER), stairs);
    say_counts(easel, "%s, %s, %s", amount_of(level->rooms.count, "room").text,
               amount_of(level->corridors.count, "corridor").text,
               amount_of(easel->step ? exported->things.count : 0, "thing").text);
    easel->slide->caption =
        "The start (<) and the stairs (>) go in rooms far apart in the graph. The "
        "game then uses the graph to place monsters, items, locks and keys.";
}

const StageInfo CORRIDORS_STAGE = {"Corridors", step_a_verdict, paint_corridors};
const StageInfo LOOPS_STAGE = {"Loops", step_a_loop, paint_loops};
const StageInfo FINISHED_STAGE = {"The level", step_once, paint_finished};
