/* All that the generator's observer was told while one level was made. */
#ifndef EXPLAIN_TRACE_H
#define EXPLAIN_TRACE_H

#include "base/failure.h"
#include "export/exported_level.h"

/* These bound a trace's memory. */
enum { TRACE_MAX_CELLS = 500 * 500, TRACE_MAX_RECORDS = 4 * 1000 * 1000 };

/* A step of the layout: a split into `box` and `other`, or else a shape tried in `box`. */
typedef struct {
    bool is_split;
    Rect box, other;
    RdDrop drop;
    int32_t mask; /* where its cells start in Trace.masks, if it was kept */
} LayoutStep;

/* A corridor that was considered. Its cells are in Trace.points. */
typedef struct {
    int32_t rooms[2]; /* the lower first */
    int32_t first, length;
    RdPass pass;
    RdVerdict verdict; /* for those that were judged */
    int32_t round;     /* of rays, from 1 */
    int32_t filled_in; /* for one that was dug, the join that undid it; or 0 */
} TracedRoute;

typedef LIST(TracedRoute) TracedRoutes;

/* Only the attempt that gave the level is kept. All zeros is an empty trace. */
typedef struct {
    RdGenerator *generator;
    ExportedLevel exported;
    int32_t attempts;
    bool one_ring;
    uint8_t *tiles; /* before any digging */
    LIST(LayoutStep) moves;
    LIST(uint8_t) masks;
    LIST(RdRun) runs;
    LIST(RdRay) rays;      /* cast to join the rooms, branches included */
    LIST(int32_t) reaches; /* for each ray, that of its round */
    /* For joining the rooms: by pair, and in each pair the shortest first. */
    TracedRoutes candidates;
    TracedRoutes joins; /* every verdict while the rooms were being joined, in order */
    /* The room graph: the shortest route of each pair that has any, the shortest first. Its
     * round is the first that found the pair. */
    TracedRoutes edges;
    TracedRoutes drawn; /* a plan's own, and those dug from its lone doors */
    TracedRoutes loop_candidates;
    TracedRoutes loops; /* dug */
    LIST(Point) points;
    int32_t rounds;
    int32_t reach, first_reach, longest_reach, loop_reach; /* the first is of the latest round */
    RdPass pass;
    int64_t records;
} Trace;

/* Makes the level and replaces the trace. After a failure it can only be recorded again or freed.
 */
bool trace_record(Trace *trace, const RdOptions *options, const Seed *seed, LevelId id, bool bare,
                  Failure *failure);
void trace_free(Trace *trace);

static inline bool routes_share_pair(const TracedRoute *a, const TracedRoute *b) {
    return a->rooms[0] == b->rooms[0] && a->rooms[1] == b->rooms[1];
}

#endif
