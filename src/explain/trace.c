#include "explain/trace.h"

#include "game/generation.h"

#include <stdlib.h>
#include <string.h>

static bool admit(Trace *trace, int32_t records) {
    trace->records += records;
    return trace->records <= TRACE_MAX_RECORDS;
}

static void on_attempt(void *context, Size map, RdAttempt why) {
    (void)map;
    Trace *trace = context;
    trace->attempts = why == RD_ATTEMPT_FIRST ? 1 : trace->attempts + 1;
    trace->masks.count = 0;
    trace->moves.count = trace->runs.count = trace->rays.count = trace->points.count = 0;
    trace->candidates.count = trace->joins.count = trace->loops.count = 0;
    trace->reaches.count = trace->drawn.count = trace->loop_candidates.count = 0;
    trace->rounds = trace->first_reach = trace->longest_reach = trace->loop_reach = 0;
    trace->records = 0;
}

static void on_split(void *context, Rect first, Rect second) {
    Trace *trace = context;
    if (admit(trace, 1))
        LIST_PUSH(trace->moves, (LayoutStep){.is_split = true, .box = first, .other = second});
}

static void on_drop(void *context, Rect box, const RdMask *mask, RdDrop drop) {
    Trace *trace = context;
    if (!admit(trace, 1))
        return;
    LIST_PUSH(trace->moves, (LayoutStep){.box = box, .drop = drop, .mask = trace->masks.count});
    for (int32_t i = 0; mask && i < size_area(mask->size); i++)
        LIST_PUSH(trace->masks, mask->cells[i]);
}

static void on_rooms(void *context, const RdLevel *level) {
    Trace *trace = context;
    free(trace->tiles);
    trace->tiles = memory_new(size_area(level->size), 1);
    memcpy(trace->tiles, level->tiles, (size_t)size_area(level->size));
}

static void on_run(void *context, const RdRun *run) {
    Trace *trace = context;
    if (admit(trace, 1))
        LIST_PUSH(trace->runs, *run);
}

static void on_round(void *context, RdPass pass, int32_t reach) {
    Trace *trace = context;
    trace->pass = pass;
    trace->reach = reach;
    if (pass == RD_PASS_LOOPS)
        trace->loop_reach = reach;
    if (pass != RD_PASS_RAYS && pass != RD_PASS_SHORT_RUNS)
        return;
    if (trace->rounds++ == 0)
        trace->first_reach = reach;
    trace->longest_reach = max32(trace->longest_reach, reach);
}

static void on_ray(void *context, const RdRay *ray) {
    Trace *trace = context;
    if (trace->pass != RD_PASS_LOOPS && admit(trace, 1)) {
        LIST_PUSH(trace->rays, *ray);
        LIST_PUSH(trace->reaches, trace->reach);
    }
}

static TracedRoute pair_of(const RdRoute *route) {
    const int32_t *rooms = route->rooms;
    return (TracedRoute){.rooms = {min32(rooms[0], rooms[1]), max32(rooms[0], rooms[1])}};
}

static void keep_route(Trace *trace, TracedRoutes *routes, const RdRoute *route,
                       RdVerdict verdict) {
    const bool counted_already = routes == &trace->joins && verdict == RD_VERDICT_JOINED;
    if (!admit(trace, counted_already ? 0 : route->length))
        return;
    TracedRoute traced = pair_of(route);
    traced.first = trace->points.count;
    traced.length = route->length;
    traced.pass = trace->pass;
    traced.verdict = verdict;
    traced.round = trace->rounds;
    LIST_PUSH(*routes, traced);
    for (int32_t i = 0; i < route->length; i++)
        LIST_PUSH(trace->points, route->path[i]);
}

static void on_candidate(void *context, const RdRoute *route) {
    Trace *trace = context;
    keep_route(trace, trace->pass == RD_PASS_LOOPS ? &trace->loop_candidates : &trace->candidates,
               route, RD_VERDICT_JOINED);
}

static void fill_in(Trace *trace, const RdRoute *route) {
    const TracedRoute pair = pair_of(route);
    for (TracedRoute *join = trace->joins.items; join < trace->joins.items + trace->joins.count;
         join++)
        if (join->verdict == RD_VERDICT_DUG && !join->filled_in && routes_share_pair(join, &pair))
            join->filled_in = trace->joins.count;
}

static void on_verdict(void *context, const RdRoute *route, RdVerdict verdict) {
    Trace *trace = context;
    if (trace->pass == RD_PASS_DRAWN) {
        if (verdict != RD_VERDICT_TOUCHES)
            keep_route(trace, &trace->drawn, route, verdict);
    } else if (trace->pass != RD_PASS_LOOPS) {
        if (verdict == RD_VERDICT_FILLED_IN)
            fill_in(trace, route);
        keep_route(trace, &trace->joins, route, verdict);
    } else if (verdict == RD_VERDICT_DUG) {
        keep_route(trace, &trace->loops, route, verdict);
    }
}

static int by_length(const void *left, const void *right) {
    const TracedRoute *a = left, *b = right;
    return a->length != b->length ? a->length - b->length : a->first - b->first;
}

static int by_pair_then_length(const void *left, const void *right) {
    const TracedRoute *a = left, *b = right;
    if (!routes_share_pair(a, b))
        return a->rooms[0] != b->rooms[0] ? a->rooms[0] - b->rooms[0] : a->rooms[1] - b->rooms[1];
    return by_length(a, b);
}

static void sort_routes(TracedRoutes *routes, int (*compare)(const void *, const void *)) {
    if (routes->count > 0)
        qsort(routes->items, (size_t)routes->count, sizeof *routes->items, compare);
}

static void append_routes(TracedRoutes *routes, const TracedRoutes *more) {
    for (int32_t i = 0; i < more->count; i++)
        LIST_PUSH(*routes, more->items[i]);
}

/* A corridor that was drawn, or found by the winding search, was never a candidate. */
static void list_edges(Trace *trace) {
    TracedRoutes *edges = &trace->edges;
    edges->count = 0;
    append_routes(edges, &trace->candidates);
    append_routes(edges, &trace->drawn);
    append_routes(edges, &trace->joins);
    sort_routes(edges, by_pair_then_length);
    int32_t kept = 0;
    for (int32_t i = 0; i < edges->count; i++)
        if (kept == 0 || !routes_share_pair(&edges->items[i], &edges->items[kept - 1]))
            edges->items[kept++] = edges->items[i];
        else
            edges->items[kept - 1].round =
                min32(edges->items[kept - 1].round, edges->items[i].round);
    edges->count = kept;
    sort_routes(edges, by_length);
}

bool trace_record(Trace *trace, const RdOptions *options, const Seed *seed, LevelId id, bool bare,
                  Failure *failure) {
    if (size_area(options->size) > TRACE_MAX_CELLS)
        return fail_usage(failure,
                          "explain shows up to %d cells, such as 500x500, and this map is %dx%d; "
                          "make it smaller, or use raydelve map",
                          TRACE_MAX_CELLS, options->size.width, options->size.height);
    trace->one_ring = options->one_ring;
    if (!trace->generator)
        trace->generator = generator_new();
    const RdObserver observer = {.context = trace,
                                 .attempt = on_attempt,
                                 .split = on_split,
                                 .drop = on_drop,
                                 .rooms = on_rooms,
                                 .run = on_run,
                                 .round = on_round,
                                 .ray = on_ray,
                                 .candidate = on_candidate,
                                 .verdict = on_verdict};
    const RdLevel *level =
        generate(trace->generator, options, seed->value, level_number(id), &observer, failure);
    if (!level)
        return false;
    if (trace->records > TRACE_MAX_RECORDS)
        return fail(failure,
                    "explain keeps up to %d steps, and this level took more; use a smaller "
                    "--size or fewer --rooms",
                    TRACE_MAX_RECORDS);
    sort_routes(&trace->candidates, by_pair_then_length);
    list_edges(trace);
    exported_level_set(&trace->exported, level, seed, id, bare);
    return true;
}

void trace_free(Trace *trace) {
    rd_generator_free(trace->generator);
    exported_level_free(&trace->exported);
    free(trace->tiles);
    free(trace->moves.items);
    free(trace->masks.items);
    free(trace->runs.items);
    free(trace->rays.items);
    free(trace->candidates.items);
    free(trace->joins.items);
    free(trace->edges.items);
    free(trace->reaches.items);
    free(trace->drawn.items);
    free(trace->loop_candidates.items);
    free(trace->loops.items);
    free(trace->points.items);
    *trace = (Trace){0};
}
