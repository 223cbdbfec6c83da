/* raydelve's dungeon generator: options and a seed in, rooms and corridors out.
 *
 *     RdGenerator *generator = rd_generator_new(NULL);
 *     RdOptions options = {.size = {80, 20}, .loops = 2};
 *     RdError error;
 *     const RdLevel *level = rd_generate(generator, &options, 42, 1, NULL, &error);
 *     ...
 *     rd_generator_free(generator);
 *
 * The library needs only libc. It never prints or exits and has no global state, so threads that
 * each have their own generator need no lock. The functions that are inline here are exported too,
 * for other languages. */
#ifndef RD_DUNGEON_H
#define RD_DUNGEON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The shared library exports what this header declares, and hides the rest. */
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* The release of the library that is running, such as "3.0.0". */
const char *rd_version(void);

/* Rises whenever the same seed and options would give another level than in the last release. */
#define RD_VERSION 3

/* No room, corridor or exit. */
#define RD_NONE (-1)

/* x grows rightwards and y downwards. A direction is a point too: east is {1, 0}. */
typedef struct RdPoint {
    int32_t x, y;
} RdPoint;

typedef struct RdSize {
    int32_t width, height;
} RdSize;

typedef struct RdRect {
    int32_t x, y, width, height;
} RdRect;

/* ---- Options ---- */

typedef enum RdLayout {
    RD_LAYOUT_SCATTER, /* rooms dropped at random */
    RD_LAYOUT_MERGE,   /* the same, each fused from several shapes */
    RD_LAYOUT_BSP,     /* a room in each leaf of a binary space partition */
    RD_LAYOUT_CAVE,    /* scattered chambers, all of RD_SHAPE_CAVE whatever `shapes` says */
    RD_LAYOUT_PLAN,    /* rooms that someone drew */
    RD_LAYOUT_COUNT
} RdLayout;

typedef enum RdConnector {
    RD_CONNECT_NEAREST, /* the shortest corridors first */
    RD_CONNECT_RANDOM,
    RD_CONNECT_TREE, /* one corridor across each split of RD_LAYOUT_BSP, which it needs */
    RD_CONNECT_COUNT
} RdConnector;

typedef enum RdShape {
    RD_SHAPE_RECT,
    RD_SHAPE_CIRCLE,
    RD_SHAPE_HEX,
    RD_SHAPE_RING, /* a circle round a solid core */
    RD_SHAPE_CROSS,
    RD_SHAPE_APSE, /* a rectangle with one round end */
    RD_SHAPE_CAVE,
    RD_SHAPE_IRREGULAR, /* a fused or drawn room; it cannot be asked for */
    RD_SHAPE_COUNT
} RdShape;

/* What the rooms are proportioned for. */
typedef enum RdCells {
    RD_CELLS_TALL,   /* a terminal, whose cells are twice as tall as they are wide */
    RD_CELLS_SQUARE, /* paper and tiles */
    RD_CELLS_COUNT
} RdCells;

/* "scatter", "nearest", "rect" and so on. */
extern const char *const RD_LAYOUT_NAMES[RD_LAYOUT_COUNT];
extern const char *const RD_CONNECTOR_NAMES[RD_CONNECT_COUNT];
extern const char *const RD_SHAPE_NAMES[RD_SHAPE_COUNT];
extern const char *const RD_CELL_NAMES[RD_CELLS_COUNT];

enum {
    RD_MIN_WIDTH = 16,
    RD_MIN_HEIGHT = 8,
    RD_MAX_SIDE = 4096,
    RD_MAX_ROOMS = 200000,
    RD_MAX_PREFABS = 8,
    RD_SHORTEST_ROUTE = 2, /* corridors, to stairs that have come nearer for `side_rooms` */
    /* A smaller floor has no corners to cut off, so it can only be a rectangle or a cave. */
    RD_MIN_ROUND_WIDTH = 4,
    RD_MIN_ROUND_HEIGHT = 3
};

#define RD_NEVER (-1)

/* How often rooms stand out in size, in percent: 0 for the usual, or RD_NEVER. Halls and galleries
 * are for each 80x20 cells, and 200 means two. None of them is made if room sizes are given. */
typedef struct RdMix {
    int32_t halls;     /* usually 60; or 15, with no rectangles or caves among the shapes */
    int32_t galleries; /* usually 45; they need rectangles or caves among the shapes */
    int32_t closets;   /* of all the rooms; usually 22 */
} RdMix;

typedef struct RdPlan RdPlan;
typedef struct RdPrefab RdPrefab;

/* Only `size`, or else `plan`, must be given. Zero is a good value for all the rest. */
typedef struct RdOptions {
    RdLayout layout;
    RdConnector connector;
    RdSize size;               /* a plan has its own */
    int32_t rooms;             /* exactly this many; 0 for a number in proportion to the area */
    RdSize room_min, room_max; /* of a room's floor; zeros for sizes that suit the map */
    uint32_t shapes;           /* a bit, 1 << RdShape, for each shape allowed; 0 means rectangles */
    int32_t loops;             /* at most this many corridors beyond the spanning tree */
    const RdPlan *plan;        /* if it is set, the layout is RD_LAYOUT_PLAN */
    /* Each that is not NULL is placed once, and counts among the rooms. Not with a plan. */
    const RdPrefab *prefabs[RD_MAX_PREFABS];
    RdMix mix;
    RdCells cells;
    bool one_ring; /* just one loop, through as many rooms as can be, whatever `loops` says */
    /* Rooms to keep off the shortest way to the stairs, if more rooms or nearer stairs can do it.
     */
    int32_t side_rooms;
} RdOptions;

int32_t rd_prefab_count(const RdOptions *options);

/* ---- Errors ---- */

typedef enum RdErrorCode {
    RD_OK,
    RD_ERROR_MEMORY,
    /* The options are wrong, whatever the seed. */
    RD_ERROR_UNKNOWN_CHOICE,
    RD_ERROR_MAP_SIZE,
    RD_ERROR_ROOM_COUNT,
    RD_ERROR_LOOP_COUNT,
    RD_ERROR_ROOM_SIZE,
    RD_ERROR_ROOM_EXCEEDS_MAP,
    RD_ERROR_TOO_SMALL_FOR_SHAPE,
    RD_ERROR_TREE_NEEDS_BSP,
    RD_ERROR_NO_PLAN,
    /* The options could not be met. */
    RD_ERROR_TOO_FEW_FITTED,  /* only `count` rooms, of `wanted` */
    RD_ERROR_ROOMS_APART,     /* `count` rooms fitted, but could not all be joined */
    RD_ERROR_ROOMS_TOO_SMALL, /* for `wanted` of them ever to be joined */
    /* The plan cannot be used. */
    RD_ERROR_PLAN_CHARACTER, /* at `line` and `column`, which is byte `offset` of the text */
    RD_ERROR_PLAN_STRAY,     /* likewise */
    RD_ERROR_PLAN_STAIRS,    /* likewise */
    RD_ERROR_PLAN_EMPTY,
    RD_ERROR_PLAN_BYTES,
    RD_ERROR_PLAN_SIZE,        /* from `line` and `column` on */
    RD_ERROR_PLAN_SPANS,       /* from `line` on */
    RD_ERROR_PLAN_ROOMS,       /* it has `count` */
    RD_ERROR_PLAN_UNREACHABLE, /* the room at `line` and `column`, and `count` more */
    RD_ERROR_PLAN_SPECKS,      /* `count` of them, the first at `line` and `column` */
    /* A door or corridor of the plan, at `line` and `column`, breaks a promise. */
    RD_ERROR_PLAN_DOOR,
    RD_ERROR_PLAN_NO_DOOR,
    RD_ERROR_PLAN_LONE_DOOR,
    RD_ERROR_PLAN_FORK,
    RD_ERROR_PLAN_DEAD_END,
    RD_ERROR_PLAN_TOUCH,
    RD_ERROR_PLAN_SAME_ROOM,
    RD_ERROR_PLAN_TWICE,
    /* The prefab cannot be used. */
    RD_ERROR_PREFAB_CHARACTER, /* these four at `line` and `column`, which is byte `offset` */
    RD_ERROR_PREFAB_SIZE,
    RD_ERROR_PREFAB_PIECES,
    RD_ERROR_PREFAB_DOOR,
    RD_ERROR_PREFAB_EMPTY,
    RD_ERROR_PREFAB_BYTES,
    /* The prefabs do not suit the other options. */
    RD_ERROR_PREFAB_EXCEEDS_MAP, /* prefabs[`count`], from `line` and `column` on */
    RD_ERROR_PREFABS_CROWDED,    /* all `count` of them */
    RD_ERROR_PREFABS_OUTNUMBER,  /* `count` of them, for `wanted` rooms */
    RD_ERROR_PREFABS_IN_PLAN,
    RD_ERROR_PREFABS_FEW_DOORS,  /* all `count` rooms are prefabs, with too few doors to join */
    RD_ERROR_PREFABS_CLAIM_EXIT, /* prefabs[`count`] and prefabs[`wanted`] contradict each other */
    RD_ERROR_NO_ROOM_FOR_EXIT,   /* RD_PREFAB_BEFORE_EXIT takes at least `wanted` rooms here */
    /* More reasons why a prefab cannot be used. */
    RD_ERROR_PREFAB_TAB,   /* at `line` and `column`, which is byte `offset` */
    RD_ERROR_PREFAB_EXITS, /* likewise */
    RD_ERROR_PREFAB_FLAGS,
    RD_ERROR_PREFAB_NO_WAY_THROUGH,
    RD_ERROR_COUNT
} RdErrorCode;

/* Each code says above which of the other fields it sets. The rest are zero. */
typedef struct RdError {
    RdErrorCode code;
    int32_t count, wanted;
    int32_t line, column; /* both count from 1 */
    int32_t offset;
} RdError;

/* A short sentence in English, with no full stop. */
const char *rd_error_text(RdErrorCode code);

/* ---- Memory ---- */

/* Wherever one is asked for, NULL means realloc and free. It must outlive what it allocates. */
typedef struct RdAllocator {
    void *(*reallocate)(void *context, void *block, size_t size); /* as realloc; may return NULL */
    void (*release)(void *context, void *block);
    void *context;
} RdAllocator;

/* ---- Levels ---- */

typedef enum RdTile {
    RD_TILE_ROCK,
    RD_TILE_WALL, /* solid and next to floor, diagonals included */
    RD_TILE_FLOOR,
    RD_TILE_DOOR,
    RD_TILE_CORRIDOR,
    RD_TILE_COUNT
} RdTile;

/* A room's place in the level. It has the first of these that is true of it. */
typedef enum RdRole {
    RD_ROLE_START,
    RD_ROLE_STAIRS,
    RD_ROLE_ROUTE,    /* on the shortest way between those two; of several, on one chosen way */
    RD_ROLE_LOOP,     /* one can leave it by one corridor, and come back by another */
    RD_ROLE_DEAD_END, /* one must come back the way one went */
    RD_ROLE_COUNT
} RdRole;

/* "start", "stairs", "route", "loop" and "dead end". */
extern const char *const RD_ROLE_NAMES[RD_ROLE_COUNT];

typedef struct RdRoom {
    RdRect box;     /* bounds its floor */
    RdPoint centre; /* its floor cell that is nearest to the middle of the box */
    int32_t area;   /* floor cells, and a prefab's inner doors */
    RdShape shape;
    RdRole role;
    int32_t distance;       /* from the start, in corridors */
    const RdPrefab *prefab; /* one of the options', or NULL; the rest is set only for one */
    RdPoint origin;         /* where its drawing's first character lies, which may be off the map */
    RdPoint mirror;         /* on each axis of the level, 1 forwards or -1 backwards */
    bool turned;            /* the drawing's lines run down the level, and not across it */
} RdRoom;

/* The cell of the level at a place in a prefab's drawing, whose columns and lines count from 0. */
inline RdPoint rd_prefab_cell(const RdRoom *room, RdPoint drawn) {
    const RdPoint cell = {room->origin.x + (room->turned ? drawn.y : drawn.x) * room->mirror.x,
                          room->origin.y + (room->turned ? drawn.x : drawn.y) * room->mirror.y};
    return cell;
}

typedef struct RdCorridor {
    int32_t rooms[2];
    /* Its cells in RdLevel.paths, from the door of rooms[0] to the door of rooms[1]. A length of 1
     * is a lone door in a shared wall. */
    int32_t first, length;
} RdCorridor;

/* Where one of the caller's own characters in a prefab has landed. */
typedef struct RdMarker {
    RdPoint at;
    int32_t room;
    char symbol;
} RdMarker;

/* Grids are stored row by row: the cell (x, y) is at y * size.width + x. */
typedef struct RdLevel {
    RdSize size;
    RdLayout layout;
    RdConnector connector;
    uint8_t *tiles;        /* an RdTile for each cell */
    int32_t *room_at;      /* for each cell, the room whose floor or inner door it is, or RD_NONE */
    RdRoom *rooms;         /* in the reading order of their first cells */
    RdCorridor *corridors; /* the spanning tree, then the loops */
    RdPoint *paths;        /* the cells of all the corridors */
    int32_t room_count, corridor_count, path_count;
    RdPoint start, exit; /* two different floor cells, unless there is only one */
    int32_t start_room, exit_room;
    RdPoint second_exit;   /* if a plan draws two; or else {0, 0}, which is never floor */
    int32_t cells_changed; /* the solid cells of a plan that had to become floor */
    RdCells cells;
    int32_t marker_count;
    RdMarker *markers; /* room by room, each in the reading order of its drawing */
} RdLevel;

inline RdTile rd_tile_at(const RdLevel *level, RdPoint at) {
    return (RdTile)level->tiles[at.y * level->size.width + at.x];
}

inline int32_t rd_room_at(const RdLevel *level, RdPoint at) {
    return level->room_at[at.y * level->size.width + at.x];
}

inline int32_t rd_loop_count(const RdLevel *level) {
    return level->corridor_count - (level->room_count - 1);
}

inline const RdPoint *rd_corridor_path(const RdLevel *level, const RdCorridor *corridor) {
    return &level->paths[corridor->first];
}

inline int32_t rd_other_room(const RdCorridor *corridor, int32_t room) {
    return corridor->rooms[0] == room ? corridor->rooms[1] : corridor->rooms[0];
}

/* Where in the paths the corridor's door into one of its two rooms is. */
inline int32_t rd_door_index(const RdCorridor *corridor, int32_t room) {
    return corridor->first + (corridor->rooms[0] == room ? 0 : corridor->length - 1);
}

/* ---- Generating ---- */

/* Working memory, reused from level to level. */
typedef struct RdGenerator RdGenerator;
typedef struct RdObserver RdObserver;

/* NULL if memory runs out. */
RdGenerator *rd_generator_new(const RdAllocator *allocator);
void rd_generator_free(RdGenerator *generator);
/* Frees all but the latest level, which stays good. That is about a third of the memory. */
void rd_generator_trim(RdGenerator *generator);

/* Returns the level, which lasts until the generator is next used or freed. Or returns NULL and
 * says why, after which the generator can be used again. Each depth of a seed is an unrelated
 * level. The observer and the error may be NULL. */
const RdLevel *rd_generate(RdGenerator *generator, const RdOptions *options, uint64_t seed,
                           int32_t depth, const RdObserver *observer, RdError *error);

/* ---- Plans: a level drawn as text ----
 *
 *     #####   #####     '.' is floor. '#', '-', '|' and space are solid.
 *     #.<.+,,,+.>.#     Doors, corridors, the start and up to two ways down may be drawn too.
 *     #####   #####     They are kept, and only the corridors that are missing are dug.
 */

enum {
    RD_PLAN_MARGIN = 4, /* a plan that is not a whole map is cropped, and given this much rock */
    RD_PLAN_MAX_SIDE = RD_MAX_SIDE - 2 * RD_PLAN_MARGIN,
    RD_PLAN_MAX_BYTES = 2 * RD_MAX_SIDE * RD_MAX_SIDE,
    RD_PLAN_MAX_SPANS = 1500000, /* separate open stretches along the rows */
    RD_PLAN_DOOR_REACH = 500     /* the longest corridor that is dug from a door drawn with none */
};

/* The characters of the caller's own things, as two strings; either may be NULL. Inside drawn walls
 * a thing counts as the ground under it. Those in `doors` are doors where walls flank them. A '-'
 * or '|' that is listed here is no wall. */
typedef struct RdSymbols {
    const char *things, *doors;
} RdSymbols;

/* Returns NULL, and says why, if the text is no plan. Neither the text nor the name, which is only
 * for the caller's own messages, is needed afterwards. Many generators may share one plan. */
RdPlan *rd_plan_parse(const char *text, size_t length, const char *name,
                      const RdAllocator *allocator, RdError *error);
RdPlan *rd_plan_parse_with(const char *text, size_t length, const char *name,
                           const RdSymbols *symbols, const RdAllocator *allocator, RdError *error);
void rd_plan_free(RdPlan *plan);
const char *rd_plan_name(const RdPlan *plan);
/* The size of the levels made from it, margins included. */
RdSize rd_plan_size(const RdPlan *plan);
/* Whether it draws any door or corridor. Loops that it draws count towards RdOptions.loops. */
bool rd_plan_has_corridors(const RdPlan *plan);

/* ---- Prefabs: one room drawn as text, to go among the generated ones ----
 *
 *     ###+#######     '.' is floor, all in one piece. '#' and space are solid.
 *     #.....#...#     '+' in the outer wall is a place where a door may go; with no such '+', one
 *     +..#..+.>.#     may go anywhere. '+' between two floor cells is an inner door: it is always
 *     #.....#...#     there, and is part of the room and of no corridor.
 *     ###########     '>' is floor that holds the exit, and implies RD_PREFAB_EXIT.
 */

enum { RD_PREFAB_MAX_SIDE = 256, RD_PREFAB_MAX_BYTES = 1 << 20 };

typedef enum RdPrefabFlag {
    RD_PREFAB_MIRROR_X = 1, /* it may be mirrored left to right */
    RD_PREFAB_MIRROR_Y = 2, /* and top to bottom */
    RD_PREFAB_DEAD_END = 4, /* it gets only one door */
    RD_PREFAB_OPTIONAL = 8, /* where it cannot fit, or with a plan, it is left out */
    RD_PREFAB_TURN = 128,   /* where cells are square, it may be given a quarter turn */
    /* A prefab may have one of these three. A level may have one prefab with each of the last
     * two, but then none with the first. */
    RD_PREFAB_GOAL = 16,       /* the stairs, and then the start, are as far from it as can be */
    RD_PREFAB_EXIT = 32,       /* it holds the stairs, and the start is as far off as can be */
    RD_PREFAB_BEFORE_EXIT = 64 /* the stairs' room has just one corridor, which leads to it */
} RdPrefabFlag;

/* As rd_plan_parse. The prefab must outlast any use of a level that has it. */
RdPrefab *rd_prefab_parse(const char *text, size_t length, const char *name, uint32_t flags,
                          const RdAllocator *allocator, RdError *error);
/* The symbols are markers, which RdLevel lists. Those in `things` stand on floor, and those in
 * `doors` on a '+'; in the outer wall, the level's tile says whether a door was made there. */
RdPrefab *rd_prefab_parse_with(const char *text, size_t length, const char *name, uint32_t flags,
                               const RdSymbols *symbols, const RdAllocator *allocator,
                               RdError *error);
void rd_prefab_free(RdPrefab *prefab);
const char *rd_prefab_name(const RdPrefab *prefab);
/* Of the box round its floor. */
RdSize rd_prefab_size(const RdPrefab *prefab);
bool rd_prefab_has_inner_doors(const RdPrefab *prefab);

/* ---- One more corridor, in a level that is already in use ---- */

typedef enum RdBoreResult {
    RD_BORE_OK,
    RD_BORE_NO_DOORWAY, /* the cell is not wall with floor behind it and wall on both flanks */
    /* The rest say why there is no straight corridor, when there is no L either. */
    RD_BORE_NOTHING, /* no room lies that way within reach */
    RD_BORE_BLOCKED, /* by a corridor, a corner or the same room */
    RD_BORE_JOINED,  /* the two rooms have a corridor already */
    RD_BORE_TOUCHES  /* it would touch another corridor or door */
} RdBoreResult;

/* Only the result has meaning, unless it is RD_BORE_OK. */
typedef struct RdBore {
    RdBoreResult result;
    int32_t rooms[2];
    RdPoint from, bend, to; /* the ends are doors; a straight corridor has its bend at `from` */
    int32_t length;         /* in cells; 1 is a lone door in a shared wall */
} RdBore;

/* The corridor of at most `reach` cells that leaves a room through a cell of its wall: the straight
 * one, or else the shortest L. Digging it, which is left to the caller, keeps the promises about
 * corridors and doors. It reads only the size, tiles, room_at and corridors, so any that have
 * fallen in still count, and a prefab's marks do not. */
RdBore rd_find_corridor(const RdLevel *level, RdPoint wall, RdPoint facing, int32_t reach);
/* Its cells, from 0 to length - 1. */
RdPoint rd_bore_cell(const RdBore *bore, int32_t index);

/* ---- The room graph: which rooms adjoin, and which corridors cannot be bypassed ---- */

/* One end of a corridor: a way out of a room. */
typedef struct RdExit {
    int32_t corridor;
    int32_t leads_to;
    int32_t next; /* the same room's next exit, or RD_NONE */
} RdExit;

typedef struct RdNode {
    int32_t first_exit, exit_count;
    /* Rooms are ranked depth first from 1 at the root, so a room and all beyond it have the ranks
     * from `rank` to `last_rank`. A room that cannot be reached has rank 0. */
    int32_t rank, last_rank;
} RdNode;

/* All zeros is an empty graph. */
typedef struct RdGraph {
    const RdAllocator *allocator;
    RdNode *nodes; /* for each room */
    RdExit *exits;
    /* For each bridge, which is a corridor that cannot be bypassed, its room that is farther from
     * the root. RD_NONE for a corridor that is part of a loop, or is left out. */
    int32_t *beyond;
} RdGraph;

/* Replaces the graph. `left_out` marks corridors to do without, such as those that have fallen in,
 * and may be NULL. Returns false, with the graph empty, if memory runs out. */
bool rd_graph_build(RdGraph *graph, int32_t room_count, const RdCorridor *corridors,
                    int32_t corridor_count, const bool *left_out, int32_t root);
void rd_graph_free(RdGraph *graph);

/* for (const RdExit *way = rd_first_exit(graph, room); way; way = rd_next_exit(graph, way)) */
inline const RdExit *rd_first_exit(const RdGraph *graph, int32_t room) {
    const int32_t first = graph->nodes[room].first_exit;
    return first == RD_NONE ? NULL : &graph->exits[first];
}

inline const RdExit *rd_next_exit(const RdGraph *graph, const RdExit *way) {
    return way->next == RD_NONE ? NULL : &graph->exits[way->next];
}

inline bool rd_is_bridge(const RdGraph *graph, int32_t corridor) {
    return graph->beyond[corridor] != RD_NONE;
}

/* Whether every way from the root to the room leads over this bridge. */
inline bool rd_is_beyond(const RdGraph *graph, int32_t bridge, int32_t room) {
    const RdNode *top = &graph->nodes[graph->beyond[bridge]];
    return graph->nodes[room].rank >= top->rank && graph->nodes[room].rank <= top->last_rank;
}

/* ---- Watching the generator work ---- */

/* Why the layout is being drawn. A plan keeps its rooms, and only its corridors start again. */
typedef enum RdAttempt {
    RD_ATTEMPT_FIRST,
    RD_ATTEMPT_TOO_FEW_ROOMS,
    RD_ATTEMPT_ROOMS_APART,
    RD_ATTEMPT_MENDED,      /* a plan has been changed, to give a room a place for a door */
    RD_ATTEMPT_NO_RING,     /* too many rooms were left off the one ring */
    RD_ATTEMPT_NO_EXIT_ROOM /* none could be joined to the prefab that lies before the exit */
} RdAttempt;

/* A shape. It may have holes. */
typedef struct RdMask {
    RdSize size;
    const uint8_t *cells; /* a grid of RD_TILE_FLOOR and RD_TILE_ROCK */
    RdPoint anchor;       /* one of its floor cells */
} RdMask;

typedef enum RdDrop {
    RD_DROP_PLACED,    /* a new room */
    RD_DROP_FUSED,     /* merge: it overlaps one room, and becomes part of it */
    RD_DROP_TOO_CLOSE, /* forgotten: it overlaps or crowds another room */
    RD_DROP_TOO_LARGE, /* merge, forgotten: the room would pass its size limit, or leave the map */
    RD_DROP_NO_GAIN    /* merge, forgotten: it would add nothing, or only a sliver */
} RdDrop;

typedef enum RdRunKind {
    RD_RUN_USABLE,
    RD_RUN_SHORT,     /* one cell, used only as a fallback */
    RD_RUN_FACES_EDGE /* no corridor fits between it and the edge of the map */
} RdRunKind;

/* A straight stretch of wall with one room's floor behind it. */
typedef struct RdRun {
    int32_t room;
    RdPoint start;  /* its top or left cell */
    RdPoint facing; /* away from the room; it runs rightwards if that is up or down */
    int32_t length;
    RdRunKind kind;
} RdRun;

typedef enum RdPass {
    RD_PASS_RAYS,       /* straight and L-shaped corridors from the usable runs */
    RD_PASS_SHORT_RUNS, /* the first fallback: the same, with the short runs admitted */
    RD_PASS_WINDING,    /* the second: a search through free rock, with any number of bends */
    RD_PASS_CLEARING,   /* the third: the corridors that hem a room in are filled in */
    RD_PASS_LOOPS,      /* the rooms are all joined; more corridors are added */
    RD_PASS_DRAWN /* before all those: what a plan draws is kept, and its lone doors are served */
} RdPass;

typedef enum RdRayEnd {
    RD_RAY_SPENT,   /* it met nothing within its reach, or came to the border */
    RD_RAY_BLOCKED, /* it met a corridor, or the corner or end of a wall */
    RD_RAY_HIT      /* it met wall with floor just beyond, which may be its own room's */
} RdRayEnd;

typedef struct RdRay {
    int32_t room;  /* that it comes from */
    RdPoint start; /* a cell of a run; or, for a branch, a cell of another ray */
    RdPoint facing;
    int32_t length; /* in cells, counting the start and any cell that stopped it */
    RdRayEnd end;
    bool is_branch;
} RdRay;

/* A corridor that could be dug: every cell from the door of rooms[0] to the door of rooms[1]. */
typedef struct RdRoute {
    int32_t rooms[2];
    const RdPoint *path;
    int32_t length;
} RdRoute;

typedef enum RdVerdict {
    RD_VERDICT_DUG,
    RD_VERDICT_JOINED,  /* skipped: its rooms are joined already, or (tree) its split is crossed */
    RD_VERDICT_TOUCHES, /* refused: it would cross or touch a corridor */
    RD_VERDICT_FILLED_IN, /* it was dug earlier, and is now rock and wall again */
    RD_VERDICT_KEPT       /* the plan draws it */
} RdVerdict;

/* Observing never changes the level. The calls come in this order; * is any number of times.
 *
 *     attempt                          again, from the top, whenever the level is redrawn
 *       (split | drop)*                the layout; a plan has none
 *       rooms  run*
 *       round                          again while rooms remain apart, then for the loops
 *         ray*  candidate*  verdict*   a round that casts no rays may have only verdicts
 *
 * Any callback may be NULL. What a callback is pointed to lasts only until it returns. */
struct RdObserver {
    void *context; /* the first argument of every call */
    void (*attempt)(void *context, RdSize map, RdAttempt why);
    /* bsp split an area in two. The parts do not overlap, and together make up the area. */
    void (*split)(void *context, RdRect first, RdRect second);
    /* A shape was tried in this box. The mask is NULL if it was forgotten. */
    void (*drop)(void *context, RdRect box, const RdMask *mask, RdDrop drop);
    /* The level has tiles of rock, wall and floor, and rooms with no role or distance yet. */
    void (*rooms)(void *context, const RdLevel *level);
    void (*run)(void *context, const RdRun *run);
    /* `reach` is the longest corridor looked for. The first round and the loops cast from every
     * room, the others only from rooms that are still cut off. A first round of loops may cast no
     * rays, and take the last candidates again. */
    void (*round)(void *context, RdPass pass, int32_t reach);
    void (*ray)(void *context, const RdRay *ray);
    /* In the order in which the connector will take them. */
    void (*candidate)(void *context, const RdRoute *route);
    /* The verdicts stop once the rooms are joined, or there are loops enough. */
    void (*verdict)(void *context, const RdRoute *route, RdVerdict verdict);
};

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
