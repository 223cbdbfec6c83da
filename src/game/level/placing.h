/* Finding places for the things of a fresh level. */
#ifndef GAME_LEVEL_PLACING_H
#define GAME_LEVEL_PLACING_H

#include "game/content/themes.h"
#include "game/state.h"

/* A level being furnished. */
typedef struct {
    const RdLevel *level;
    const DepthRules *rules;
    const ThemeRules *theme;
    Things *things;
    Rng rng;
    RdGraph graph; /* rooted at the start */
    Zone *zones;
    uint8_t *claims; /* Claim bits for each cell */
} Site;

typedef enum {
    CLAIM_TAKEN = 1,      /* something stands or lies here */
    CLAIM_NEAR_BLOCK = 2, /* beside a door, a trap or something solid */
    CLAIM_COVERED = 4,    /* has water or grease, or must stay dry */
} Claim;

void site_open(Site *site, Things *things, const RdLevel *level, uint64_t seed, LevelId id);
void site_close(Site *site);

void site_add(Site *site, Kind kind, Point at);

/* Puts an item inside the chest or monster that was added last. */
void site_add_inside(Site *site, Kind item);

/* Puts a monster or an item on a free cell of the room. Fails only if the room is full. */
bool site_place(Site *site, Kind kind, int32_t room);

/* Puts something that people must walk round where they can; fails if it finds no such cell. */
bool site_place_obstacle(Site *site, Kind kind, int32_t room);

/* Spreads water or grease in a rough oval. */
void site_spill(Site *site, Kind cover, int32_t room);

/* A room other than the arrival room, if the level has one. */
int32_t site_random_room(Site *site);

#endif
