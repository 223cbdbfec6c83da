/* What sets each theme and each depth apart. */
#ifndef GAME_CONTENT_THEMES_H
#define GAME_CONTENT_THEMES_H

#include "game/things.h"
#include "game/view.h"

enum { MAX_BAND = 4, MAX_BANDS = 32, MAX_TRAPS = 4 };
enum { MAX_LAYERS = 3, MAX_PURPOSES = 32 };

/* Ways to lay out furniture or ground. docs/rooms.md shows each. */
typedef enum {
    PATTERN_NONE,
    PATTERN_ROWS,    /* short runs across the room, with aisles between */
    PATTERN_GRID,    /* single cells, evenly spaced */
    PATTERN_AISLE,   /* two lines down its length */
    PATTERN_WALLS,   /* a line along the north or the south wall */
    PATTERN_CENTRE,  /* one, in the middle */
    PATTERN_RING,    /* round the middle */
    PATTERN_CORNERS, /* one towards each corner */
    PATTERN_DOORS,   /* beside each door, to be tipped at whoever follows */
    PATTERN_STACK,   /* a heap against a wall */
    PATTERN_SCATTER, /* a few, anywhere */
    PATTERN_POOL,    /* an oval in the middle */
    PATTERN_PATCHES, /* small ovals, anywhere */
    PATTERN_CHANNEL, /* a band from wall to wall */
    PATTERN_RIM,     /* all round the walls */
    PATTERN_FILL,    /* all the floor */
    PATTERN_COUNT
} Pattern;

typedef struct {
    Pattern pattern;
    Kind kind;
} Layer;

/* What a room can be. A purpose that names none of a group takes any of that group. */
typedef enum {
    ROOM_CLOSET = 1 << 0, /* under 24 cells */
    ROOM_MIDDLING = 1 << 1,
    ROOM_HALL = 1 << 2,    /* 90 cells or more */
    ROOM_GALLERY = 1 << 3, /* five times as wide as it is tall, or taller than it is wide */
    ROOM_SIZES = 0xF,

    ROOM_SQUARE = 1 << 4,
    ROOM_ROUND = 1 << 5, /* any other regular shape */
    ROOM_ROUGH = 1 << 6, /* fused, drawn or a cave */
    ROOM_SHAPES = 0x70,

    ROOM_START = 1 << 8,
    ROOM_STAIRS = 1 << 9,
    ROOM_ROUTE = 1 << 10,
    ROOM_LOOP = 1 << 11,
    ROOM_DEAD_END = 1 << 12,
    ROOM_ROLES = 0x1F00,
} RoomSort;

typedef enum { LAMPS_BY_CHANCE, LAMPS_LIT, LAMPS_OUT } Lamplight;

/* What a room is for. */
typedef struct {
    const char *name;  /* with no article: "drying loft" */
    const char *about; /* one line, which fits 76 columns with the name */
    uint32_t suits;    /* RoomSort bits */
    Layer layers[MAX_LAYERS];
    Lamplight lamps;
} Purpose;

/* Monsters that share a room. */
typedef struct {
    Kind members[MAX_BAND];
} Band;

/* The ground that an encounter is dealt with. Any of these may be KIND_NONE. */
typedef struct {
    Kind under; /* the crowd, with a trail to what is by the doors */
    Kind amid;  /* the crowd */
    Kind by_doors;
    Kind tool; /* lies in the way in */
} Battleground;

/* Each list ends at its first zero. Shares are in percent. */
typedef struct {
    const char *name;
    const char *folder;  /* of its set pieces, in assets/rooms */
    const KindId *kinds; /* the rows of its .def file */
    const char *welcome, *lore;
    Stone stone;
    RdOptions options;       /* all but the size */
    Kind furniture, element; /* what set pieces get when they ask for the theme's own */
    Kind traps[MAX_TRAPS];
    int32_t lock_count;     /* at most */
    int32_t keystone_share; /* of loop corridors, besides one that always has */
    int32_t dark_share;     /* of rooms */
    int32_t awake_share;    /* of monsters */
    int32_t unlit_sight;    /* how far the player sees without a lamp */
    Battleground battleground;
    Band bands[MAX_BANDS];
    Purpose purposes[MAX_PURPOSES];
} ThemeRules;

/* Each is in a file of its own, in themes/. */
extern const ThemeRules CELLARS, TOADSTOOLS, LAUNDRY, ICE_HOUSE, WORKS, FOUNDRY, REGISTRY,
    GALLERIES, PLUMB_ROOM;

/* Counts are for a level of LEVEL_ROOMS rooms, and grow with larger ones. */
enum { LEVEL_ROOMS = 12, FIRST_LEVEL_ROOMS = 6 };

static inline int32_t for_rooms(int32_t count, const RdLevel *level) {
    return count * max32(level->room_count, LEVEL_ROOMS) / LEVEL_ROOMS;
}

typedef struct {
    int32_t budget; /* for monsters, by the costs in their rows */
    int32_t trap_count, chest_count;
    int32_t encounter_count, encounter_cost; /* each is paid for out of the budget */
} DepthRules;

enum { LOCK_KINDS = 3 };

/* In the order in which a level uses them. */
extern const Kind LOCKS[LOCK_KINDS];

/* What chests hold most often. */
extern const Kind CHEST_STAPLE;

const DepthRules *depth_rules(int32_t depth);
const ThemeRules *theme_rules(Theme theme);

/* A theme's monsters are the rows of its .def file that have a cost. A seed has only some of them.
 */
static inline bool is_dealt_by_seed(Kind kind) {
    return kind_info(kind)->cost > 0;
}

#endif
