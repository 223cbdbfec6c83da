/* Finding places for the things of a fresh level. */
#ifndef GAME_LEVEL_FURNISH_PLACING_H
#define GAME_LEVEL_FURNISH_PLACING_H

#include "game/generation.h"
#include "game/level/deal/decks.h"
#include "game/level/deal/roster.h"
#include "game/level/rooms/set_pieces.h"
#include "game/state.h"

/* What has been settled about a room. */
typedef struct {
    const SetPiece *piece; /* or NULL */
    bool closed;           /* it has what was drawn, and takes no more */
    bool has_monsters;
    bool quiet; /* it is to have no more monsters */
    bool has_encounter;
    bool has_prize;
    Point prize;
    int32_t from_start, from_stairs; /* in corridors, and not through the gate */
} RoomPlan;

/* A level being furnished. */
typedef struct {
    const RdLevel *level;
    uint64_t seed;
    LevelId id;
    const DepthRules *rules;
    const ThemeRules *theme;
    Roster roster;
    Deck supplies;
    Things *things;
    Things veils;    /* see secrets.h */
    int32_t stamped; /* how many of the things, from the first, belong to set pieces */
    Rng rng;
    RdGraph graph; /* rooted at the start */
    RoomPlan *rooms;
    int32_t gate;     /* its corridor, or NO_CORRIDOR */
    uint8_t *claims;  /* Claim bits for each cell */
    int32_t *scratch; /* two numbers for each room */
} Site;

typedef enum {
    CLAIM_TAKEN = 1,     /* something stands or lies here */
    CLAIM_BLOCKED = 2,   /* and people must walk round it */
    CLAIM_KEEP_OPEN = 4, /* the way to a door, a stair or a chest */
    CLAIM_COVERED = 8,   /* has water or the like, or must stay bare */
    CLAIM_SECRET = 16,   /* stays bare for the chest or trap on it */
    CLAIM_APPROACH = 32, /* is kept open only as the way to a secret */
    CLAIM_VEILED = 64,
} Claim;

void site_open(Site *site, Things *things, const RdLevel *level, uint64_t seed, LevelId id);
void site_close(Site *site);

static inline uint8_t *claim_at(const Site *site, Point at) {
    return &site->claims[grid_index(site->level->size, at)];
}

static inline bool is_floor_of(const Site *site, Point at, int32_t room) {
    return size_contains(site->level->size, at) && rd_room_at(site->level, at) == room;
}

/* A corridor's door into one of its two rooms. */
static inline Point site_door(const Site *site, int32_t corridor, int32_t room) {
    return site->level->paths[rd_door_index(&site->level->corridors[corridor], room)];
}

static inline bool is_on_short_way(const Site *site, int32_t room) {
    return site->rooms[room].from_start + site->rooms[room].from_stairs ==
           site->rooms[site->level->exit_room].from_start;
}

static inline Thing *last_thing(const Site *site) {
    return &site->things->items[site->things->count - 1];
}

static inline Kind site_supply(Site *site) {
    return deal_supply(&site->supplies, &site->rng);
}

/* Whether one cannot walk over it, or not safely. */
bool is_obstacle(Kind kind);

/* Puts a thing on a cell, without checking that the cell is free. */
void site_add(Site *site, Kind kind, Point at);

/* Puts an item inside the chest or monster that was added last. */
void site_add_inside(Site *site, Kind item);

/* Puts furniture, a trap or terrain on that cell of the room, unless it would be in the way. */
bool site_lay(Site *site, Kind kind, Point at, int32_t room);

/* Keeps a cell beside it open, so that it can be used. */
void site_keep_approach(Site *site, const Thing *thing, int32_t room);

/* Puts a monster or an item on a free cell of the room. Fails only if the room is full. */
bool site_place(Site *site, Kind kind, int32_t room);

/* The same, within two steps of a cell if it can. */
bool site_place_near(Site *site, Kind kind, Point near, int32_t room);

/* Lays something where people can get at it and round it; fails if it finds no such cell. */
bool site_place_obstacle(Site *site, Kind kind, int32_t room);

Point site_random_cell(Site *site, Rect box);

/* A room other than the arrival room, if the level has one; an open one, if it finds one soon. */
int32_t site_random_room(Site *site);

/* The corridors from a room to each other, without using one corridor or passing through one room
 * (either may be RD_NONE). The result is good until the next call. */
const int32_t *site_distances(Site *site, int32_t from, int32_t no_corridor, int32_t no_room);

#endif
