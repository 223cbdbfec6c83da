/* The stages of the generator, in the order they run, and what each leaves for the next.
 * generate.c calls them; docs/generator.md has the pictures. */
#ifndef DUNGEON_STAGES_H
#define DUNGEON_STAGES_H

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
    bool bends;
} Round;

/* What the stages know of a room, beyond the Room that callers see. */
typedef struct {
    int32_t placed;    /* its index in `placed` */
    bool cut_off;      /* from the rest, so that later rounds search from it */
    int32_t last_door; /* the head of its list in `doors`, or NONE */
    int32_t door_count;
    int32_t steps; /* scratch for searches of the graph; NONE between them */
} Node;

/* An edge of the room graph. Corridor c has the doors 2c and 2c + 1. */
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
    Bitmap claimed; /* scatter and merge: the rooms' footprints */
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

static inline Rect rect_bounding(Rect a, Rect b) {
    const int32_t x = min32(a.x, b.x);
    const int32_t y = min32(a.y, b.y);
    return (Rect){x, y, max32(a.x + a.width, b.x + b.width) - x,
                  max32(a.y + a.height, b.y + b.height) - y};
}

/* Tells the observer. The arguments are not even worked out if no one is listening. */
#define OBSERVED(generator, call) ((generator)->observer && (generator)->observer->call)
#define OBSERVE(generator, call, ...)                                                              \
    (OBSERVED(generator, call)                                                                     \
         ? (generator)->observer->call((generator)->observer->context, __VA_ARGS__)                \
         : (void)0)

/* 1. Lay out rooms. A layout fills `placed`, paints `floor`, and returns how many rooms fitted. */
int32_t layout_scatter(Generator *generator, const Recipe *recipe);
int32_t layout_merge(Generator *generator, const Recipe *recipe);
int32_t layout_bsp(Generator *generator, const Recipe *recipe);
void layout_plan(Generator *generator, const Plan *plan);
/* Fails with the line and column at which a cell of an unreachable room was drawn. */
bool plan_fail_at(const Plan *plan, Point cell, int32_t others, Failure *failure);
void shape_paint(Bitmap *floor, Shape shape, Rect box);
/* The lowest cut of bsp that has these two rooms on opposite sides. */
int32_t split_between(const Generator *generator, const int32_t rooms[2]);

/* 2. Scan the floor for runs of wall. No two patches of floor may meet only at a corner. */
void scan_walls(Generator *generator);

/* 3. Label each patch of floor as a room, and paint the tiles. */
void label_regions(Generator *generator);
void measure_rooms(Generator *generator);
void paint_tiles(Generator *generator);

/* Spans start at least two cells apart, so each has a slot of its own. */
static inline int32_t span_slot(Size size, Point start) {
    return (start.x >> 1) * size.height + start.y;
}

/* The room that a floor cell belongs to. */
static inline int32_t room_at(const Generator *generator, Point at) {
    const Point start = {bitmap_stretch_start(&generator->floor, at.x, at.y), at.y};
    return generator->span_rooms.items[span_slot(generator->floor.size, start)];
}

/* 4. Cast rays from the runs, and list in `candidates` the corridors that they show. */
void cast_rays(Generator *generator, Round round);
/* Tells the observer which runs the rays will leave from. */
void report_runs(Generator *generator);

/* 5. Put the candidates in `queue`, in a connector's order. */
void order_candidates(Generator *generator, Connector connector);

void report_candidates(Generator *generator);

static inline const Candidate *queued(const Generator *generator, int32_t place) {
    return &generator->candidates.items[generator->queue.items[place].candidate];
}

/* 6. Dig until the rooms are joined. Returns NONE, or else a room that cannot be reached. */
int32_t link_rooms(Generator *generator);
/* Whether so few rooms are apart that another try may join them. If there are hundreds, the rooms
 * themselves are the trouble. */
bool nearly_joined(const Level *level);
/* The typical distance from the middle of one room to the next. */
int32_t room_spacing(const Level *level);
/* Whether the spanning tree still needs a corridor between two rooms. */
bool link_wanted(const Generator *generator, const int32_t rooms[2], int32_t split);
/* Fills in the corridors that pass within a margin of the rooms that are cut off. */
void clear_surroundings(Generator *generator, int32_t margin);
/* Digs corridors with any number of bends from the rooms that are cut off. */
void dig_winding(Generator *generator, Round round);

/* Routes are traced in the free space after level.paths, so only the latest is valid. */
Point *route_space(Generator *generator, int32_t length);
Route route_of(Generator *generator, const Candidate *candidate);
/* Whether a cell, which is not on the border, is on or next to a door or corridor. */
bool touches_corridor(const Level *level, Point at);
/* Digs the route unless it touches another, and says which. */
bool try_digging(Generator *generator, const Route *route, int32_t split);

void paint_route(Level *level, const Route *route, Tile ends, Tile between);
/* Enters the latest route in the level's lists, the sets and the graph; or empties them all. */
void add_link(Generator *generator, const Route *route);
void forget_links(Generator *generator);

/* 7. Add loops. */
void add_loops(Generator *generator);

/* 8. Put the start and the stairs far apart in the room graph. */
void choose_ends(Generator *generator);
void graph_add(Generator *generator, const int32_t rooms[2]);
/* The corridors on the shortest way between two rooms, or `limit` if that is less. */
int32_t graph_distance(Generator *generator, const int32_t rooms[2], int32_t limit);

#endif
