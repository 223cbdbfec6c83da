/* The generator's working memory: what each stage leaves for the next. */
#ifndef DUNGEON_GENERATOR_H
#define DUNGEON_GENERATOR_H

#include "array.h"
#include "base/rng.h"
#include "ray.h"

#include <setjmp.h>

/* A room as its layout placed it. */
typedef struct {
    Rect box;     /* of its first shape */
    Point anchor; /* a cell of its floor, by which it is found again on the grid */
    RdShape shape;
    int32_t split;          /* bsp: the one that made its leaf */
    const RdPrefab *prefab; /* these four as in RdRoom */
    Point origin, mirror;
    bool turned;
} Placement;

/* bsp parted the placements first..middle-1 from middle..end-1.
 * Each split is listed after all those below it. */
typedef struct {
    int32_t first, middle, end;
    int32_t parent;
    bool crossed; /* by a corridor */
} Split;

/* A rectangle of one room's floor, with solid cells all down its left and right sides.
 * A rectangular room is one block, and a circle is a stack of them. */
typedef struct {
    int32_t room;
    Rect box;
} Block;

/* What the stages know of a room, beyond the RdRoom that callers see. */
typedef struct {
    int32_t placement;   /* RD_NONE for a room of a plan */
    bool takes_one_door; /* as its prefab asks */
    bool has_door;
    bool cut_off; /* from the rest, so that later rounds search from it */
} RoomState;

/* One search for corridors. */
typedef struct {
    RdPass pass;
    int32_t reach;     /* the longest corridor, in cells */
    bool cut_off_only; /* or from every room */
    bool sparse;       /* it skips the rays that would nearly always repeat what others find */
    bool straight_only;
    bool short_runs; /* they cast too, and their narrow doorways will do */
} Round;

/* A corridor that could be dug: from a door to the bend, and on to a door.
 * A straight one has its bend at its first door. */
typedef struct {
    int32_t rooms[2];
    Point from, bend, to;
    int32_t flaws; /* in its looks, up to MOST_FLAWS */
} Candidate;
enum { MOST_FLAWS = 3 };

static inline int32_t candidate_length(const Candidate *candidate) {
    return point_manhattan(candidate->from, candidate->to) + 1;
}

typedef struct {
    int32_t candidate;
    int32_t sort_key;
} QueueEntry;

/* A cell that the winding search has reached, and the earlier step that led there. */
typedef struct {
    int16_t x, y; /* small, since a search may list most of the map */
    int32_t previous;
} Step;

/* A room on the stack of the depth-first walk that finds bridges. */
typedef struct {
    int32_t room;
    int32_t came_by; /* a corridor */
    const RdExit *next_exit;
    int32_t lowest; /* the least rank that it, or a room beyond it, has another corridor to */
} Visit;

/* Every pointer that is not const is an array from array.h, kept from level to level. */
struct RdGenerator {
    const RdAllocator *allocator;
    jmp_buf out_of_memory;
    RdOptions options; /* the caller's, with the layout that a plan implies */
    const RdObserver *observer;
    Rng rng;
    RdLevel level;
    uint8_t *scratch; /* a grid of flags, cleared by whichever stage needs one */

    /* Layout */
    Placement *placements;
    Split *splits;
    int32_t placement_count, split_count;
    uint8_t *mask_cells; /* of the latest shape */
    int32_t *flood_stack;

    /* Rooms and walls */
    Block *blocks; /* room by room */
    RdRun *runs;
    int32_t block_count, run_count;
    RoomState *room_states;

    /* The latest round of rays */
    int32_t reach;
    Ray *rays, *branches; /* of one run, and of one ray */
    Candidate *candidates;
    int32_t candidate_count;
    QueueEntry *queue, *spare_queue; /* an entry for each candidate */
    int32_t *key_counts;

    /* Joining the rooms */
    RdConnector connector; /* the one asked for, unless it has hemmed a room in */
    int32_t *groups;       /* sets of the rooms that corridors join; see sets.h */
    int32_t *group_sizes;
    int32_t mainland; /* a room of the largest group */
    /* The room that prefabs have settled on for the stairs, and the one room that may be joined to
     * it. Either may be RD_NONE. */
    int32_t exit_room, antechamber;

    /* A plan */
    uint8_t *drawing;      /* its grid, as mended so far */
    int32_t drawn_count;   /* the first corridors, which are its own */
    bool doors_miss_turns; /* see dig_from_doors */

    /* The winding search */
    Step *steps;
    int32_t step_count;
    int32_t widest_search; /* the most steps of any in the latest round that led nowhere */

    /* Loops and ends */
    RdGraph graph;
    int32_t *distances; /* for each room; RD_NONE between searches */
    int32_t *frontier;
    Visit *visits;
    int32_t *apart; /* for each place in the queue, a bound on the corridors between its rooms */
};

/* As rd_array_reserve; but if memory runs out it jumps back to rd_generate, so that no stage has to
 * check. Nothing leaks, because the generator owns every array. */
void *rd_reserve(RdGenerator *generator, void *array, int32_t count, size_t size)
    __attribute__((returns_nonnull));

#define RESERVE(generator, array, count)                                                           \
    (array_holds(array, count)                                                                     \
         ? (void)0                                                                                 \
         : (void)((array) = rd_reserve(generator, array, count, sizeof *(array))))

/* Makes room for `count` elements, and sets every byte of them to zero. */
#define RESERVE_ZEROED(generator, array, count)                                                    \
    (RESERVE(generator, array, count), memset(array, 0, (size_t)(count) * sizeof *(array)))

/* APPEND(generator, points, point_count, (Point){1, 2}); */
#define APPEND(generator, array, count, ...)                                                       \
    (RESERVE(generator, array, (count) + 1), (array)[count] = __VA_ARGS__, (count)++)

/* Tells the observer. The arguments are not even worked out if no one is listening. */
#define OBSERVED(generator, call) ((generator)->observer && (generator)->observer->call)
#define OBSERVE(generator, call, ...)                                                              \
    (OBSERVED(generator, call)                                                                     \
         ? (generator)->observer->call((generator)->observer->context, __VA_ARGS__)                \
         : (void)0)

static inline uint8_t *scratch_at(const RdGenerator *generator, Point at) {
    return &generator->scratch[grid_index(generator->level.size, at)];
}

static inline const Candidate *queued(const RdGenerator *generator, int32_t place) {
    return &generator->candidates[generator->queue[place].candidate];
}

#endif
