/* The middle stages: wall runs, the rays that leave them, and the candidates that rays find. */
#include "easel.h"

static const Glyph ARROWS[STRAIGHT_DIRECTIONS] = {[NORTH] = {0x2191, '^'},
                                                  [EAST] = {0x2192, '>'},
                                                  [SOUTH] = {0x2193, 'v'},
                                                  [WEST] = {0x2190, '<'}};

static void paint_run(const Easel *easel, WallRun run) {
    const bool lying = run.facing == NORTH || run.facing == SOUTH;
    const Rect cells = {run.start.x, run.start.y, lying ? run.length : 1, lying ? 1 : run.length};
    if (run.fate == RUN_KEPT)
        canvas_fill(easel->map, cells, ARROWS[run.facing], room_ink(easel, run.room));
    else
        canvas_fill(easel->map, cells, run.fate == RUN_TOO_SHORT ? GLYPH_CROSS : GLYPH_PLAIN('='),
                    INK_QUIET);
}

/* Kept runs go on top, as a corner can be in two runs. */
static void paint_runs(const Easel *easel) {
    int32_t counts[RUN_FACES_EDGE + 1] = {0};
    paint_rooms(easel);
    for (int32_t fate = RUN_FACES_EDGE; fate >= RUN_KEPT; fate--)
        for (int32_t i = 0; i < easel->trace->runs.count; i++) {
            const WallRun run = easel->trace->runs.items[i];
            if ((int32_t)run.fate == fate && run.room < easel->step) {
                paint_run(easel, run);
                counts[fate]++;
            }
        }
    say_counts(easel, "%d kept, %d too short, %d face the edge", counts[RUN_KEPT],
               counts[RUN_TOO_SHORT], counts[RUN_FACES_EDGE]);
    easel->slide->caption =
        "A scan finds straight runs of wall; arrows show the way they face. Runs "
        "too short for a door (x) or facing the edge of the map (=) are dropped.";
}

static void paint_ray(const Easel *easel, Ray ray) {
    const Ink ink = room_ink(easel, ray.room);
    const uint32_t arms = 1U << ray.facing | 1U << direction_opposite(ray.facing);
    Point at = ray.start;
    for (int32_t i = 1; i < ray.length; i++) {
        at = point_step(at, ray.facing);
        if (easel->trace->tiles[grid_index(easel->level->size, at)] == TILE_ROCK)
            paint_arms(easel, at, arms, ink);
    }
    if (ray.end == RAY_HIT)
        canvas_put(easel->map, at, GLYPH_PLAIN('*'), ink);
}

static void paint_rays(const Easel *easel) {
    int32_t cast = 0, hits = 0;
    paint_rooms(easel);
    for (int32_t i = 0; i < easel->trace->rays.count; i++) {
        const Ray ray = easel->trace->rays.items[i];
        if (ray.room < easel->step) {
            paint_ray(easel, ray);
            cast++;
            hits += ray.end == RAY_HIT;
        }
    }
    say_counts(easel, "%s in %s, %s", amount_of(cast, "ray").text,
               amount_of(easel->trace->rounds, "round").text, amount_of(hits, "hit").text);
    easel->slide->caption =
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

static void paint_shortest(const Easel *easel, const Link *link) {
    paint_link(easel, link, GLYPH_PLAIN('o'), room_ink(easel, link->rooms[0]));
}

static void paint_one_pair(const Easel *easel) {
    const Links *candidates = &easel->trace->candidates;
    int32_t first = 0;
    for (int32_t pair = 0; pair < easel->step; pair++)
        first = pair_end(candidates, first);
    const int32_t end = pair_end(candidates, first);
    const Link *shortest = &candidates->items[first];
    for (int32_t i = first; i < end; i++)
        paint_trail(easel, &candidates->items[i], GLYPH_PLAIN(':'),
                    room_ink(easel, shortest->rooms[0]));
    paint_shortest(easel, shortest);
    say_counts(easel, "rooms %c and %c: %s, shortest %d", room_label(shortest->rooms[0]),
               room_label(shortest->rooms[1]), amount_of(end - first, "candidate").text,
               shortest->length);
}

static void paint_all_pairs(const Easel *easel) {
    const Links *candidates = &easel->trace->candidates;
    for (int32_t i = 0; i < candidates->count; i++)
        paint_trail(easel, &candidates->items[i], GLYPH_PLAIN(':'), INK_QUIET);
    for (int32_t first = 0; first < candidates->count; first = pair_end(candidates, first))
        paint_shortest(easel, &candidates->items[first]);
    say_counts(easel, "%s for %s of rooms", amount_of(candidates->count, "candidate").text,
               amount_of(easel->step, "pair").text);
}

static void paint_candidates(const Easel *easel) {
    paint_rooms(easel);
    if (easel->step < step_a_pair(easel->trace))
        paint_one_pair(easel);
    else
        paint_all_pairs(easel);
    easel->slide->caption =
        "A ray that hits a room gives a straight candidate, and two that cross give an "
        "L. They are filed by pair of rooms: a line is the shortest, dots the rest.";
}

const StageInfo RUNS_STAGE = {"Wall runs", step_a_room, paint_runs};
const StageInfo RAYS_STAGE = {"Rays", step_a_room, paint_rays};
const StageInfo CANDIDATES_STAGE = {"Candidates", step_a_pair, paint_candidates};
