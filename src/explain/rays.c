/* The middle stages: wall runs, the rays that leave them, and the candidates that rays find. */
#include "painter.h"

static const Glyph ARROWS[STRAIGHT_DIRECTIONS] = {[NORTH] = {0x2191, '^'},
                                                  [EAST] = {0x2192, '>'},
                                                  [SOUTH] = {0x2193, 'v'},
                                                  [WEST] = {0x2190, '<'}};

static void paint_run(const Painter *painter, Run run) {
    const bool lying = run.facing == NORTH || run.facing == SOUTH;
    const Rect cells = {run.start.x, run.start.y, lying ? run.length : 1, lying ? 1 : run.length};
    if (run.fate == RUN_KEPT)
        canvas_fill(painter->map, cells, ARROWS[run.facing], room_ink(painter, run.room));
    else
        canvas_fill(painter->map, cells, run.fate == RUN_TOO_SHORT ? GLYPH_CROSS : GLYPH_PLAIN('='),
                    INK_QUIET);
}

/* Kept runs go on top, as a corner can be in two runs. */
static void paint_runs(const Painter *painter) {
    int32_t counts[RUN_FACES_EDGE + 1] = {0};
    paint_rooms(painter);
    for (int32_t fate = RUN_FACES_EDGE; fate >= RUN_KEPT; fate--)
        for (int32_t i = 0; i < painter->trace->runs.count; i++) {
            const Run run = painter->trace->runs.items[i];
            if ((int32_t)run.fate == fate && run.room < painter->step) {
                paint_run(painter, run);
                counts[fate]++;
            }
        }
    say_counts(painter, "%d kept, %d too short, %d face the edge", counts[RUN_KEPT],
               counts[RUN_TOO_SHORT], counts[RUN_FACES_EDGE]);
    painter->slide->caption =
        "A scan finds straight runs of wall; arrows show the way they face. Runs "
        "too short for a door (x) or facing the edge of the map (=) are dropped.";
}

static void paint_ray(const Painter *painter, Ray ray) {
    const Ink ink = room_ink(painter, ray.room);
    const uint32_t arms = 1U << ray.facing | 1U << direction_opposite(ray.facing);
    Point at = ray.start;
    for (int32_t i = 1; i < ray.length; i++) {
        at = point_step(at, ray.facing);
        if (painter->trace->tiles[grid_index(painter->level->size, at)] == TILE_ROCK)
            paint_arms(painter, at, arms, ink);
    }
    if (ray.end == RAY_HIT)
        canvas_put(painter->map, at, GLYPH_PLAIN('*'), ink);
}

static void paint_rays(const Painter *painter) {
    int32_t cast = 0, hits = 0;
    paint_rooms(painter);
    for (int32_t i = 0; i < painter->trace->rays.count; i++) {
        const Ray ray = painter->trace->rays.items[i];
        if (ray.room < painter->step) {
            paint_ray(painter, ray);
            cast++;
            hits += ray.end == RAY_HIT;
        }
    }
    say_counts(painter, "%s in %s, %s", amount_of(cast, "ray").text,
               amount_of(painter->trace->rounds, "round").text, amount_of(hits, "hit").text);
    painter->slide->caption =
        "Rays leave each run through the rock, and some hit another room (*). Short "
        "rays go first; longer ones are cast only while rooms remain apart.";
}

/* The index after the last candidate of the pair that begins at `first`. */
static int32_t pair_end(const Links *candidates, int32_t first) {
    int32_t end = first;
    while (end < candidates->count &&
           links_share_pair(&candidates->items[first], &candidates->items[end]))
        end++;
    return end;
}

static int32_t step_a_pair(const Trace *trace) {
    int32_t pairs = 0;
    for (int32_t first = 0; first < trace->candidates.count;
         first = pair_end(&trace->candidates, first))
        pairs++;
    return pairs;
}

static void paint_shortest(const Painter *painter, const Link *link) {
    paint_link(painter, link, GLYPH_PLAIN('o'), room_ink(painter, link->rooms[0]));
}

static void paint_one_pair(const Painter *painter) {
    const Links *candidates = &painter->trace->candidates;
    int32_t first = 0;
    for (int32_t pair = 0; pair < painter->step; pair++)
        first = pair_end(candidates, first);
    const int32_t end = pair_end(candidates, first);
    const Link *shortest = &candidates->items[first];
    for (int32_t i = first; i < end; i++)
        paint_trail(painter, &candidates->items[i], GLYPH_PLAIN(':'),
                    room_ink(painter, shortest->rooms[0]));
    paint_shortest(painter, shortest);
    say_counts(painter, "rooms %c and %c: %s, shortest %d", room_label(shortest->rooms[0]),
               room_label(shortest->rooms[1]), amount_of(end - first, "candidate").text,
               shortest->length);
}

static void paint_all_pairs(const Painter *painter) {
    const Links *candidates = &painter->trace->candidates;
    for (int32_t i = 0; i < candidates->count; i++)
        paint_trail(painter, &candidates->items[i], GLYPH_PLAIN(':'), INK_QUIET);
    for (int32_t first = 0; first < candidates->count; first = pair_end(candidates, first))
        paint_shortest(painter, &candidates->items[first]);
    say_counts(painter, "%s for %s of rooms", amount_of(candidates->count, "candidate").text,
               amount_of(painter->step, "pair").text);
}

static void paint_candidates(const Painter *painter) {
    paint_rooms(painter);
    if (painter->step < step_a_pair(painter->trace))
        paint_one_pair(painter);
    else
        paint_all_pairs(painter);
    painter->slide->caption =
        "A ray that hits a room gives a straight candidate, and two that cross give an "
        "L. They are filed by pair of rooms: a line is the shortest, dots the rest.";
}

const StageInfo RUNS_STAGE = {"Wall runs", step_a_room, paint_runs};
const StageInfo RAYS_STAGE = {"Rays", step_a_room, paint_rays};
const StageInfo CANDIDATES_STAGE = {"Candidates", step_a_pair, paint_candidates};
