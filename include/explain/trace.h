/* All that the generator's observer was told while one level was made. */
#ifndef EXPLAIN_TRACE_H
#define EXPLAIN_TRACE_H

#include "dungeon/observer.h"
#include "export/exported_level.h"

/* These bound a trace's memory. */
enum { TRACE_MAX_CELLS = 500 * 500, TRACE_MAX_RECORDS = 4 * 1000 * 1000 };

/* A step of the layout: a cut that made `box` and `other`, or else a floor tried in `box`. */
typedef struct {
    bool is_split;
    Rect box, other;
    Shape shape;
    Drop drop;
} Move;

/* A corridor that was considered. Its cells are in Trace.points. */
typedef struct {
    int32_t rooms[2]; /* the lower first */
    int32_t first, length;
    Pass pass;
    Verdict verdict; /* for those that were judged */
} Link;

typedef LIST(Link) Links;

/* Only the attempt that gave the level is kept. All zeros is an empty trace. */
typedef struct {
    Generator *generator;
    ExportedLevel exported;
    int32_t attempts;
    uint8_t *tiles; /* before any digging */
    LIST(Move) moves;
    LIST(WallRun) runs;
    LIST(Ray) rays;   /* cast to join the rooms */
    Links candidates; /* for joining the rooms: by pair, and in each pair the shortest first */
    Links joins;      /* dug or refused, in order; one that was later filled in counts as refused */
    Links loops;      /* dug */
    LIST(Point) points;
    int32_t rounds;
    Pass pass;
    int64_t records;
} Trace;

/* Makes the level and replaces the trace. After a failure it can only be recorded again or freed.
 */
bool trace_record(Trace *trace, const DungeonOptions *options, const Seed *seed, int32_t depth,
                  bool bare, Failure *failure);
void trace_free(Trace *trace);

static inline bool links_share_pair(const Link *a, const Link *b) {
    return a->rooms[0] == b->rooms[0] && a->rooms[1] == b->rooms[1];
}

#endif
