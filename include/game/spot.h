/* One cell of a level: as it really is, or as the player knows it. */
#ifndef GAME_SPOT_H
#define GAME_SPOT_H

#include "game/kind.h"

enum { LIGHT_LEVELS = 4 };

typedef enum {
    GROUND_UNKNOWN,
    GROUND_ROCK,
    GROUND_WALL,
    GROUND_LAMP, /* a wall with a lamp on it */
    GROUND_RUBBLE,
    GROUND_FLOOR,
    GROUND_CORRIDOR,
    GROUND_STAIRS,
    GROUND_DOOR_SHUT,
    GROUND_DOOR_OPEN,
    GROUND_DOORWAY, /* its door has burnt */
    GROUND_COUNT
} Ground;

/* What a door leads to, going through it from where the player now stands. */
typedef enum { LINTEL_NONE, LINTEL_LOOP, LINTEL_DEAD_END, LINTEL_WAY_ON, LINTEL_COUNT } Lintel;

typedef enum {
    SPOT_VISIBLE = 1, /* in sight now; otherwise the spot is as it was last seen */
    SPOT_MARKED = 2,  /* a heavy attack lands here after the next command */
    SPOT_SEEP = 4,
    SPOT_BOLTED = 8,       /* a door that opens for nobody, for a while */
    SPOT_WEDGED = 16,      /* a door that opens only for the player */
    SPOT_DROPPED = 32,     /* the player left this item here, so walking over it will not take it */
    SPOT_HIDDEN = 64,      /* a trap that is not yet found; never set in a view */
    SPOT_MAPPED = 128,     /* floor that the player knows of, but has never seen; only in a view */
    SPOT_KINDLED = 256,    /* the player lit its fire, so a death in it is a kill */
    SPOT_WAGER_SEEN = 512, /* the player has been shown the terms of its wager */
} SpotFlag;

typedef struct {
    uint8_t ground; /* Ground */
    uint8_t lintel; /* a door's Lintel */
    uint8_t label;  /* the Category of what a chest holds */
    uint8_t light;  /* 0 for dark, up to LIGHT_LEVELS - 1 under a lamp */
    /* The player knows these four only of a cell that is in sight, or of a wager. */
    uint8_t haze_turns;    /* until its haze clears */
    uint8_t fixture_turns; /* until its bolt, its wedge or its bell's hum wears off */
    uint8_t times_forced;  /* of a chest */
    uint8_t wager_count;   /* whatever its wager counts; see rules/wager.h */
    uint16_t flags;        /* SpotFlag bits */
    KindId cover;          /* water, grease, ice or toadstools */
    KindId haze;           /* fire, steam or soot */
    KindId fixture;        /* a chest, trap, furniture, remains, lock or keystone */
    Item item;             /* more than one as a prize, or a stack that was dropped */
} Spot;

static inline bool ground_is_door(Ground ground) {
    return ground >= GROUND_DOOR_SHUT;
}

static inline bool ground_is_wall(Ground ground) {
    return ground == GROUND_WALL || ground == GROUND_LAMP;
}

/* Shut doors count: they open in the same step. */
static inline bool ground_is_walkable(Ground ground) {
    return ground >= GROUND_FLOOR;
}

static inline bool ground_is_in_room(Ground ground) {
    return ground == GROUND_FLOOR || ground == GROUND_STAIRS;
}

static inline bool spot_is_unseen(Spot spot) {
    return spot.ground == GROUND_UNKNOWN || (spot.flags & SPOT_MAPPED);
}

/* The same spot with nothing counted on it, as it is remembered and stored. */
static inline Spot spot_without_counts(Spot spot) {
    spot.haze_turns = spot.fixture_turns = spot.times_forced = spot.wager_count = 0;
    spot.flags &= (uint16_t) ~(SPOT_KINDLED | SPOT_WAGER_SEEN);
    return spot;
}

static inline bool spot_has_chest(Spot spot) {
    return category_of(spot.fixture) == CATEGORY_CHEST;
}

static inline bool spot_has_trap(Spot spot) {
    return category_of(spot.fixture) == CATEGORY_TRAP;
}

static inline bool spot_has_keystone(Spot spot) {
    return category_of(spot.fixture) == CATEGORY_KEYSTONE;
}

static inline bool spot_is_burning(Spot spot) {
    return spot.haze == KIND_FIRE;
}

static inline bool spot_is_wet(Spot spot) {
    return spot.cover == KIND_WATER;
}

/* An item gives a foothold, so that it can always be reached. */
static inline bool spot_is_slippery(Spot spot) {
    return kind_has(spot.cover, TAG_SLIPPERY) && !spot.item.kind;
}

static inline bool spot_is_glassy(Spot spot) {
    return spot.cover == KIND_ICE && !spot.item.kind;
}

/* Water, or the Seep where it is not frozen. */
static inline bool spot_is_liquid(Spot spot) {
    return spot_is_wet(spot) || ((spot.flags & SPOT_SEEP) && !spot_is_glassy(spot));
}

static inline bool spot_has_pit(Spot spot) {
    return spot.fixture == KIND_PIT;
}

static inline bool spot_has_prop(Spot spot) {
    return kind_info(spot.fixture)->leaves == KIND_LOOSE_ROOF;
}

static inline bool spot_is_under_roof(Spot spot) {
    return spot.fixture == KIND_LOOSE_ROOF;
}

/* What would go off if the cell were hit: a bell, a prop or a puffball; or else KIND_NONE. */
static inline Kind spot_knocked(Spot spot) {
    if (kind_has(spot.fixture, TAG_KNOCKED))
        return spot.fixture;
    return kind_has(spot.cover, TAG_FRAGILE) ? spot.cover : KIND_NONE;
}

/* Rock, wall, rubble, furniture or a chest. */
static inline bool spot_is_solid(Spot spot) {
    return !ground_is_walkable(spot.ground) || category_of(spot.fixture) == CATEGORY_FURNITURE ||
           spot_has_chest(spot);
}

/* Whether something that slides or charges could pass. */
static inline bool spot_is_open(Spot spot) {
    return !spot_is_solid(spot) && spot.ground != GROUND_DOOR_SHUT;
}

static inline bool spot_lets_shots_by(Spot spot) {
    return spot_is_open(spot) || spot_has_pit(spot);
}

/* The one thing that shows, of all that lies on a spot; KIND_NONE for only its ground. A door's
 * lock or keystone is part of the door. */
Kind spot_uppermost(Spot spot);

#endif
