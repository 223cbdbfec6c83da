/* Watching the generator work. Observing never changes the level.
 *
 * The calls come in this order; `*` means any number of times.
 *
 *     attempt                          again, from the top, whenever the level is redrawn
 *       (split | drop)*                the layout; a drawn plan has none
 *       rooms  run*
 *       round                          again while rooms remain apart, then for the loops
 *         ray*  candidate*  verdict*   winding and clearing rounds have only verdicts
 *
 * Any callback may be NULL. What a callback is pointed to lasts only until it returns. */
#ifndef DUNGEON_OBSERVER_H
#define DUNGEON_OBSERVER_H

#include "dungeon/generate.h"

/* Why the layout is being drawn. A plan keeps its rooms, and only its corridors start again. */
typedef enum { ATTEMPT_FIRST, ATTEMPT_TOO_FEW_ROOMS, ATTEMPT_ROOMS_APART } Attempt;

typedef enum {
    DROP_PLACED,    /* a new room */
    DROP_FUSED,     /* merge: it overlaps one room, and becomes part of it */
    DROP_TOO_CLOSE, /* forgotten: it overlaps or crowds another room */
    DROP_TOO_LARGE, /* merge, forgotten: the room would pass its size limit, or leave the map */
    DROP_NO_GAIN,   /* merge, forgotten: it would add nothing, or only a sliver */
} Drop;

typedef enum { RUN_KEPT, RUN_TOO_SHORT, RUN_FACES_EDGE } RunFate;

/* A straight stretch of wall with one room's floor behind it. */
typedef struct {
    int32_t room;
    Point start; /* its top or left cell */
    int32_t length;
    Direction facing; /* away from the room; it runs rightwards if that is north or south */
    RunFate fate;
} WallRun;

typedef enum {
    PASS_RAYS,       /* straight and L-shaped corridors from the kept runs */
    PASS_SHORT_RUNS, /* the first fallback: the same, with the short runs admitted */
    PASS_WINDING,    /* the second: a search through free rock, with any number of bends */
    PASS_CLEARING,   /* the third: the corridors that hem a room in are filled in, to try again */
    PASS_LOOPS,      /* the rooms are all joined; more corridors are added */
} Pass;

typedef enum {
    RAY_SPENT,   /* it met nothing within the round's reach, or left the map */
    RAY_BLOCKED, /* it met its own room, or wall where no door can go */
    RAY_HIT,     /* it met a run of another room */
} RayEnd;

typedef struct {
    int32_t room;
    Point start; /* a cell of a run */
    Direction facing;
    int32_t length; /* in cells, counting the start and any wall cell that stopped it */
    RayEnd end;
} Ray;

/* A corridor that could be dug: every cell from the door of rooms[0] to the door of rooms[1]. */
typedef struct {
    int32_t rooms[2];
    const Point *path;
    int32_t length;
} Passage;

typedef enum {
    VERDICT_DUG,
    VERDICT_JOINED,    /* skipped: its rooms are joined already, or (tree) its split is crossed */
    VERDICT_TOUCHES,   /* refused: it would cross or touch a corridor */
    VERDICT_FILLED_IN, /* it was dug earlier, and is now rock and wall again */
} Verdict;

struct Observer {
    void *context; /* the first argument of every call */
    void (*attempt)(void *context, Size map, Attempt why);
    /* bsp cut an area in two. The parts do not overlap, and together make up the area. */
    void (*split)(void *context, Rect first, Rect second);
    /* A floor was tried in this box; for merge it may leave the map. See shapes.h for its cells. */
    void (*drop)(void *context, Rect box, Shape shape, Drop drop);
    /* The level has its size, rooms, spans, and tiles of rock, wall and floor. */
    void (*rooms)(void *context, const Level *level);
    void (*run)(void *context, const WallRun *run);
    /* `reach` is the longest corridor looked for. The first round and the loops cast from every
     * room, the others only from rooms that are still cut off. A first round of loops may cast no
     * rays, and take the last candidates again. */
    void (*round)(void *context, Pass pass, int32_t reach);
    void (*ray)(void *context, const Ray *ray);
    /* In the order in which the connector will take them. Their paths are the useful rays. */
    void (*candidate)(void *context, const Passage *route);
    /* The verdicts stop once the rooms are joined, or there are loops enough. */
    void (*verdict)(void *context, const Passage *route, Verdict verdict);
};

#endif
