/* What the doors and stairs tell the player. It is all true, and it is all that they give away:
 * what the level's prizes and keys are, which way and how far they lie, and what is below. */
#ifndef GAME_SIGNS_H
#define GAME_SIGNS_H

#include "game/level_id.h"

enum {
    MAX_TREASURES = MAX_PRIZES + 4, /* and a key for each lock, and the warden's casket */
    MAX_DESTINATIONS = MAX_TREASURES + SIDES,
    MAX_SIGNPOSTS = 96,
    NO_SEEP = -1,
    NO_DESTINATION = -1,
};

typedef enum { DESTINATION_PRIZE, DESTINATION_KEY, DESTINATION_STAIR } DestinationType;
typedef enum { FATE_WAITING, FATE_TAKEN, FATE_RUINED, FATE_COUNT } TreasureFate;

/* Something that the doors point to. The last seven fields are for one that is still waiting. */
typedef struct {
    DestinationType type;
    Item item;     /* a prize or a key */
    int32_t side;  /* a stair */
    bool followed; /* its signs were the last to be followed */
    bool chosen;   /* the same, among the stairs */
    TreasureFate fate;
    Kind holder;   /* of a key or the plumb that is taken: the player or the boss; or KIND_NONE */
    Point at;      /* NOWHERE until seen */
    int32_t rooms; /* how many rooms off; 0 in this one */
    int32_t walk;  /* the turns that it takes to go straight there */
    int32_t needs; /* a guess that allows for what is met on the way, for those who plan */
    int32_t turns_left; /* until the Seep ruins it; NO_SEEP if it will not */
    Kind key; /* to the first lock on the way; both times count fetching every signed key */
    /* The known cell to head for next. NOWHERE if that is in this room, and not yet seen. */
    Point waypoint;
} Destination;

/* A known door, as read from its own room. */
typedef struct {
    Point door;
    uint8_t rooms[MAX_DESTINATIONS]; /* to each one that lies nearest that way; otherwise 0 */
} Signpost;

typedef struct {
    LevelId level;
    Prizes prizes;
} StairLabel;

typedef struct {
    int32_t count;
    Destination destinations[MAX_DESTINATIONS]; /* each keeps its place for the whole level */
    int32_t signpost_count;
    Signpost signposts[MAX_SIGNPOSTS];
    StairLabel below[SIDES]; /* its depth is 0 under the last stair */
    /* Which prizes the level's sluice would keep dry, and which it would ruin. */
    bool kept[MAX_DESTINATIONS], drowned[MAX_DESTINATIONS];
    int32_t drowned_rooms;

} Signs;

static inline bool destination_is_in_time(const Destination *destination) {
    return destination->fate == FATE_WAITING &&
           (destination->turns_left == NO_SEEP || destination->walk <= destination->turns_left);
}

/* For one that the Seep will ruin: how long the player can put off going there. */
static inline int32_t turns_to_spare(const Destination *destination) {
    return destination->turns_left - destination->walk;
}

/* The stairs come last among the destinations. */
static inline bool has_two_stairs(const Signs *signs) {
    return signs->count > 0 && signs->destinations[signs->count - 1].side > 0;
}

/* The first destination that is such an item, and is still waiting; or else NO_DESTINATION. */
int32_t signs_find(const Signs *signs, Kind item);

/* The key that must be fetched before any other; or else the destination itself. */
int32_t signs_first_errand(const Signs *signs, int32_t destination);

/* Whether it needs a key that no sign leads to, so that there is no telling how long it will take.
 */
static inline bool lacks_signed_key(const Signs *signs, const Destination *destination) {
    return destination->key && destination->fate == FATE_WAITING &&
           signs_find(signs, destination->key) == NO_DESTINATION;
}

/* NULL if no door is known there. */
const Signpost *signpost_at(const Signs *signs, Point door);

/* NOWHERE if none has been found. */
Point view_nearest_stair(const View *view);

/* NULL if no stair is known there. */
const Destination *stair_at(const Signs *signs, Point at);

#endif
