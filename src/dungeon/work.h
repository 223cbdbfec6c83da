/* The generator's working memory: what each stage leaves for the next. */
#ifndef DUNGEON_WORK_H
#define DUNGEON_WORK_H

#include "bitmap.h"
#include "dungeon/observer.h"
#include "recipe.h"
#include "sets.h"

#include <string.h>

enum { NONE = -1 };

typedef LIST(int32_t) Numbers;

static inline int32_t *numbers_zeroed(Numbers *numbers, int32_t count) {
    LIST_RESERVE(*numbers, count);
    return memset(numbers->items, 0, (size_t)count * sizeof *numbers->items);
}

/* A room as its layout placed it. */
typedef struct {
    Rect box;
    Shape shape;
    int32_t split; /* bsp: the cut that made its leaf */
} Placed;

/* A cut of bsp. It parts the leaves first..middle-1 from middle..end-1, counted as in `placed`.
 * Each cut is listed after all those below it. */
typedef struct {
    int32_t first, middle, end;
    int32_t parent;
    bool crossed; /* by a corridor */
} Split;

/* A run of wall, as the rays see it; see beam.h. For one that faces north or south, `line` is its y
 * and `lane` its first x. For the others, it is the other way round. */
typedef struct {
    int32_t room; /* until the rooms are labelled, one of its ledges */
    int16_t line, lane, length;
} Wall;
typedef LIST(Wall) Walls;

/* The latest corner that the scan has met between two columns. */
typedef struct {
    int32_t y, ledge;
} Corner;

/* A Point in half the space. */
typedef struct {
    int16_t x, y;
} Cell16;

static inline Cell16 cell16(Point point) {
    return (Cell16){(int16_t)point.x, (int16_t)point.y};
}

/* A corridor that could be dug: from a door to the bend, if it has one, and on to a door.
 * There can be millions, so it is kept small. */
typedef struct {
    int32_t rooms[2];
    int32_t split; /* the cut that it crosses; NONE unless the order is tree's */
    int32_t cost;  /* FLAW_STEPS for each cell, and 1 for each flaw in its looks */
    Cell16 from, bend, to;
} Candidate;
enum { FLAW_STEPS = 4 };

/* A candidate in the queue. */
typedef struct {
    int32_t candidate;
    int32_t key;
} Ticket;
typedef LIST(Ticket) Tickets;

/* One search for corridors. */
typedef struct {
    Pass pass;
    int32_t reach;   /* the longest corridor, in cells */
    bool every_room; /* or only those marked `cut_off` */
    bool bends;      /* or only straight corridors, to the first room that each beam hits */
} Round;

/* What the stages know of a room, beyond the Room that callers see. */
typedef struct {
    int32_t placed;    /* its index in `placed` */
    bool cut_off;      /* from the rest, so that later rounds search from it */
    int32_t last_door; /* the head of its list in `doors`, or NONE */
    int32_t door_count;
    int32_t steps; /* scratch for searches of the graph; NONE between them */
} Node;

/* An edge of the room graph. */
typedef struct {
    int32_t leads_to;
    int32_t previous; /* of the same room, or NONE */
} Door;

struct Generator {
    const DungeonOptions *options;
    const Observer *observer;
    Rng rng;
    Level level;

    /* Layout. */
    Bitmap floor;
    Bitmap claimed; /* scatter and merge: the rooms' footprints; clearing: what to clear */
    LIST(Placed) placed;
    LIST(Split) splits;
    /* Walls. */
    Walls walls[STRAIGHT_DIRECTIONS]; /* by the way that they face */
    Points ledges;
    LIST(Corner) corners;
    Bitmap columns; /* the floor transposed, so that one routine casts in all four directions */
    /* Regions and tiles. */
    Numbers span_rooms; /* by span_slot */
    LIST(Node) nodes;
    LIST(uint8_t) tiles;
    /* Rays, and their order. */
    LIST(Candidate) candidates;
    int32_t reach; /* of the round that found them */
    Tickets queue, spare_queue;
    /* Links. */
    Sets sets; /* of ledges until the rooms are labelled; then of the rooms that corridors join */
    Connector order;  /* the one asked for, unless it has hemmed a room in */
    int32_t mainland; /* a room of the largest group */
    LIST(Door) doors;
    LIST(uint8_t) trail; /* winding: for each cell, the way the search came to it */
    /* Scratch, which no stage leaves anything in. */
    Numbers numbers;
};

/* Tells the observer. The arguments are not even worked out if no one is listening. */
#define OBSERVED(generator, call) ((generator)->observer && (generator)->observer->call)
#define OBSERVE(generator, call, ...)                                                              \
    (OBSERVED(generator, call)                                                                     \
         ? (generator)->observer->call((generator)->observer->context, __VA_ARGS__)                \
         : (void)0)

static inline const Candidate *queued(const Generator *generator, int32_t place) {
    return &generator->candidates.items[generator->queue.items[place].candidate];
}

/* Spans start at least two cells apart, so each has a slot of its own, just after the one above. */
static inline int32_t span_slot(Size size, Point start) {
    return (start.x >> 1) * size.height + start.y;
}

/* The slot of the span that holds a floor cell, and the room that it belongs to. */
static inline int32_t slot_at(const Generator *generator, Point at) {
    const Point start = {bitmap_stretch_start(&generator->floor, at.x, at.y), at.y};
    return span_slot(generator->floor.size, start);
}

static inline int32_t room_at(const Generator *generator, Point at) {
    return generator->span_rooms.items[slot_at(generator, at)];
}

#endif
