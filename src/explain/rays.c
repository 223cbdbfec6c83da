/* The middle stages: wall runs, the rays that leave them, and the candidates that rays find. */
#include "draw.h"

#include <stdio.h>

static const Glyph ARROWS[STRAIGHT_DIRECTIONS] = {[NORTH] = {0x2191, '^'},
                                                  [EAST] = {0x2192, '>'},
                                                  [SOUTH] = {0x2193, 'v'},
                                                  [WEST] = {0x2190, '<'}};

static Direction direction_of(Point facing) {
    return direction_towards((Point){0, 0}, facing);
}

static void draw_run(const Drawing *drawing, RdRun run) {
    const bool lying = run.facing.y != 0;
    const Rect cells = {run.start.x, run.start.y, lying ? run.length : 1, lying ? 1 : run.length};
    if (run.kind == RD_RUN_USABLE)
        canvas_fill(drawing->map, cells, ARROWS[direction_of(run.facing)],
                    room_ink(drawing, run.room));
    else
        canvas_fill(drawing->map, cells, run.kind == RD_RUN_SHORT ? GLYPH_CROSS : GLYPH_PLAIN('='),
                    INK_QUIET);
}

/* Kept runs go on top, as a corner can be in two runs. */
static void draw_runs(const Drawing *drawing) {
    int32_t counts[RD_RUN_FACES_EDGE + 1] = {0};
    draw_rooms(drawing);
    for (int32_t kind = RD_RUN_FACES_EDGE; kind >= RD_RUN_USABLE; kind--)
        for (int32_t i = 0; i < drawing->trace->runs.count; i++) {
            const RdRun run = drawing->trace->runs.items[i];
            if ((int32_t)run.kind == kind && run.room < drawing->step) {
                draw_run(drawing, run);
                counts[kind]++;
            }
        }
    set_counts(drawing, "%d kept, %d too short, %d face the edge", counts[RD_RUN_USABLE],
               counts[RD_RUN_SHORT], counts[RD_RUN_FACES_EDGE]);
    bool prefabs = false;
    for (int32_t room = 0; room < drawing->level->room_count; room++)
        prefabs = prefabs || drawing->level->rooms[room].prefab;
    drawing->slide->caption =
        prefabs ? "Arrows show straight runs of wall; a set piece keeps only those marked for "
                  "doors. Runs of one cell (x) or facing the edge of the map (=) are set aside."
                : "A scan finds straight runs of wall; arrows show the way they face. Runs "
                  "of one cell (x) or facing the edge of the map (=) are set aside.";
}

static bool hits_another_room(const Drawing *drawing, RdRay ray) {
    return ray.end == RD_RAY_HIT &&
           rd_room_at(drawing->level, along_ray(ray, ray.length)) != ray.room;
}

/* A ray is a line. A branch is dotted, and gives way to whatever is drawn already. */
static void draw_ray(const Drawing *drawing, RdRay ray) {
    const Ink ink = room_ink(drawing, ray.room);
    const uint32_t arms =
        1U << direction_of(ray.facing) | 1U << direction_opposite(direction_of(ray.facing));
    for (int32_t i = 1; i < ray.length; i++) {
        const Point at = along_ray(ray, i);
        const int32_t cell = grid_index(drawing->level->size, at);
        if (drawing->trace->tiles[cell] != RD_TILE_ROCK)
            continue;
        if (!ray.is_branch)
            draw_arms(drawing, at, arms, ink);
        else if (drawing->map->cells[cell].glyph.ascii == ' ')
            canvas_put(drawing->map, at, GLYPH_PLAIN(':'), ink);
    }
    if (hits_another_room(drawing, ray))
        canvas_put(drawing->map, along_ray(ray, ray.length - 1), GLYPH_PLAIN('*'), ink);
}

static void draw_rays(const Drawing *drawing) {
    int32_t rays = 0, branches = 0, hits = 0;
    draw_rooms(drawing);
    draw_drawn(drawing, true);
    for (int32_t i = 0; i < drawing->trace->rays.count; i++) {
        const RdRay ray = drawing->trace->rays.items[i];
        if (ray.room < drawing->step) {
            draw_ray(drawing, ray);
            rays += !ray.is_branch;
            branches += ray.is_branch;
            hits += hits_another_room(drawing, ray);
        }
    }
    const Trace *trace = drawing->trace;
    char reach[sizeof "2147483647 to 2147483647"];
    snprintf(reach, sizeof reach, trace->rounds > 1 ? "%d to %d" : "%d", trace->first_reach,
             trace->longest_reach);
    set_counts(drawing, "%s, %d %s, %s, %s of reach %s", amount_of(rays, "ray").text, branches,
               branches == 1 ? "branch" : "branches", amount_of(hits, "hit").text,
               amount_of(trace->rounds, "round").text, reach);
    drawing->slide->caption =
        trace->rounds == 0
            ? "No rays are needed, as no room is apart from the rest."
            : "Rays leave the runs, and branches (:) leave a few rays; some hit a room (*). "
              "They stop at the round's reach. Rounds go on while rooms remain apart.";
}

/* The index after the last candidate of the pair that begins at `first`. */
static int32_t pair_end(const TracedRoutes *candidates, int32_t first) {
    int32_t end = first;
    while (end < candidates->count &&
           routes_share_pair(&candidates->items[first], &candidates->items[end]))
        end++;
    return end;
}

static int32_t pair_steps(const Trace *trace) {
    int32_t pairs = 0;
    for (int32_t first = 0; first < trace->candidates.count;
         first = pair_end(&trace->candidates, first))
        pairs++;
    return pairs;
}

static void draw_shortest(const Drawing *drawing, const TracedRoute *route) {
    draw_route(drawing, route, GLYPH_PLAIN('o'), room_ink(drawing, route->rooms[0]));
}

static void draw_one_pair(const Drawing *drawing) {
    const TracedRoutes *candidates = &drawing->trace->candidates;
    int32_t first = 0;
    for (int32_t pair = 0; pair < drawing->step; pair++)
        first = pair_end(candidates, first);
    const int32_t end = pair_end(candidates, first);
    const TracedRoute *shortest = &candidates->items[first];
    for (int32_t i = first; i < end; i++)
        draw_trail(drawing, &candidates->items[i], GLYPH_PLAIN(':'),
                   room_ink(drawing, shortest->rooms[0]));
    draw_shortest(drawing, shortest);
    set_counts(drawing, "rooms %c and %c: %s, shortest %d", room_label(shortest->rooms[0]),
               room_label(shortest->rooms[1]), amount_of(end - first, "candidate").text,
               shortest->length);
    drawing->slide->caption =
        "Each wall hit by rays gives a straight candidate, and by branches an L. "
        "For each pair of rooms, a line is the shortest candidate and dots are the rest.";
}

static void draw_all_pairs(const Drawing *drawing) {
    const TracedRoutes *candidates = &drawing->trace->candidates;
    for (int32_t i = 0; i < candidates->count; i++)
        draw_trail(drawing, &candidates->items[i], GLYPH_PLAIN(':'), INK_QUIET);
    for (int32_t first = 0; first < candidates->count; first = pair_end(candidates, first))
        draw_shortest(drawing, &candidates->items[first]);
    const Crossings crossings = draw_crossings(drawing);
    set_counts(drawing, "%d for %s; %d out of reach, %d passed over", candidates->count,
               amount_of(drawing->step, "pair").text, crossings.too_far, crossings.passed_over);
    drawing->slide->caption =
        "Lines are each pair's shortest candidate, and dots the rest. Where else rays "
        "cross, the L is out of reach (x), or passed over (~) as only a sample is tried.";
}

static void draw_candidates(const Drawing *drawing) {
    draw_rooms(drawing);
    draw_drawn(drawing, true);
    if (drawing->step < pair_steps(drawing->trace))
        draw_one_pair(drawing);
    else
        draw_all_pairs(drawing);
}

const StageInfo RUNS_STAGE = {"Wall runs", room_steps, draw_runs};
const StageInfo RAYS_STAGE = {"Rays", room_steps, draw_rays};
const StageInfo CANDIDATES_STAGE = {"Candidates", pair_steps, draw_candidates};
