/* All that the player knows. The screen, the bot, travel and recordings read nothing else. */
#ifndef GAME_VIEW_H
#define GAME_VIEW_H

#include "base/geom.h"
#include "base/seed.h"
#include "game/command.h"
#include "game/kind.h"
#include "game/theme.h"

enum {
    PACK_SLOTS = 8,
    SLOT_STACK = 3, /* consumables of one kind that share a slot */
    RELIC_CHOICES = 3,
    MAX_MONSTERS = 47,
    MAX_OFFERS = 16,
    MAX_FLIGHT = 24,
    MAX_BLAST = 256,
    LIGHT_LEVELS = 4,
    NO_SEEP = -1,
};

typedef enum {
    PHASE_PLAYING,
    PHASE_CHOOSING,
    PHASE_DEAD,
    PHASE_WON,
    PHASE_ABANDONED,
    PHASE_COUNT
} Phase;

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
    SPOT_BOLTED = 8,   /* a door that opens for nobody, for a while */
    SPOT_WEDGED = 16,  /* a door that opens only for the player */
    SPOT_DROPPED = 32, /* the player left this item here, so walking over it will not take it */
    SPOT_HIDDEN = 64,  /* a trap that is not yet found; never set in a view */
} SpotFlag;

/* One cell of the map, as the player knows it. */
typedef struct {
    uint8_t ground;  /* Ground */
    uint8_t cover;   /* Kind: water or grease */
    uint8_t haze;    /* Kind: fire, steam or soot */
    uint8_t fixture; /* Kind: a chest, trap, furniture, wick stub, lock or keystone */
    uint8_t item;    /* Kind */
    uint8_t sign;    /* a door's Lintel; the Category of what a chest holds */
    uint8_t light;   /* 0 for dark, up to LIGHT_LEVELS - 1 under a lamp */
    uint8_t flags;   /* SpotFlag bits */
} Spot;

typedef enum { MOOD_ASLEEP, MOOD_WANDERING, MOOD_HUNTING, MOOD_FLEEING, MOOD_COUNT } Mood;

/* A monster in sight. The damage figures count armour, upgrades and surprise. */
typedef struct {
    int32_t id; /* stays the same while it lives on this level */
    Kind kind;
    Point at;
    int32_t health, max_health;
    Mood mood;
    bool sensed; /* only heard, through the ear trumpet */
    bool stunned;
    bool winding_up; /* it has marked squares */
    Kind carries;
    Range dealt;   /* by the player's next attack on it */
    Range taken;   /* from its ordinary attack */
    Range heavy;   /* from its marked attack; zeros if it has none */
    Range to_kill; /* turns that the player needs to kill it */
    Range to_die;  /* turns that it needs to kill the player */
} Sighting;

typedef struct {
    Kind kind; /* KIND_NONE for an empty slot */
    int32_t count;
} Slot;

/* Something that the player can do here and now, besides moving and using the pack. */
typedef struct {
    Command command;
    Kind what; /* KIND_NONE for a door or the stairs */
} Offer;

/* The player's own state, none of which is hidden. */
typedef struct {
    Kind weapon, armour;
    Slot pack[PACK_SLOTS];
    bool owns[KIND_COUNT]; /* keys, relics and the plumb, which take no slot */
    bool met[KIND_COUNT];  /* what has been seen in this run */
    bool met_lintel[LINTEL_COUNT];
    int32_t edge; /* added to the damage of every attack */
    bool reloading;
    int32_t kills;
} Hero;

typedef struct {
    Seed seed;
    bool wandering;
    Phase phase;
    Kind cause; /* of death */
    int32_t depth, turn;
    Hero hero;
    Kind choices[RELIC_CHOICES]; /* in PHASE_CHOOSING */

    Size size;
    Spot *spots;
    Point stairs; /* NOWHERE until seen */

    Point at;
    int32_t health, max_health;
    Range damage;  /* of an attack from here, on a monster that is aware */
    int32_t block; /* taken off each blow by armour */
    bool held;
    int32_t seep_turns; /* until the Seep rises or next spreads; NO_SEEP if it will not */
    bool seep_risen;
    int32_t sighting_count;
    Sighting sightings[MAX_MONSTERS]; /* nearest first, those only sensed last */
    int32_t offer_count;
    Offer offers[MAX_OFFERS];
} View;

static inline bool ground_is_door(Ground ground) {
    return ground >= GROUND_DOOR_SHUT;
}

/* Shut doors count: they open in the same step. */
static inline bool ground_is_walkable(Ground ground) {
    return ground >= GROUND_FLOOR;
}

static inline bool phase_is_over(Phase phase) {
    return phase >= PHASE_DEAD;
}

/* Outside the map, all is unknown. */
static inline Spot view_spot(const View *view, Point at) {
    return size_contains(view->size, at) ? view->spots[grid_index(view->size, at)] : (Spot){0};
}

/* Whether a monster is in sight, and so is the first of the sightings. */
static inline bool view_has_company(const View *view) {
    return view->sighting_count > 0 && !view->sightings[0].sensed;
}

/* NULL if no monster is known to be there. */
const Sighting *view_monster_at(const View *view, Point at);

/* Whether the player could step there, as far as is known: monsters aside, but counting chests,
 * furniture, bolts, and locks without their keys. */
bool view_can_enter(const View *view, Point at);

/* Where a step ends. Grease carries it one cell further, and is wiped away in doing so. */
Point view_landing(const View *view, Point from, Direction direction);

/* Whether stepping there would pick something up. */
bool view_would_take(const View *view, Point at);

typedef struct {
    int32_t length;
    Point path[MAX_FLIGHT]; /* from next to the player, to where it lands */
    int32_t blast_count;
    Point blast[MAX_BLAST]; /* the known cells that it would act on */
} Flight;

/* What would come of aiming an item, or the wielded weapon, at a target. The rules decide by this
 * same function. The path is filled in even when the answer is a refusal. */
Refusal view_aim(const View *view, Kind item, Point target, Flight *flight);

/* The path of something that flew between two cells: straight, or else round one bend. */
void flight_between(const View *view, Point from, Point to, Flight *flight);

#endif
