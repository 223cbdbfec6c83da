/* The whole state of a run, secrets included. It is for the rules, saves and tests alone. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "base/memory.h"
#include "base/paths.h"
#include "base/rng.h"
#include "base/sight.h"
#include "game/game.h"
#include "game/room_name.h"
#include "game/zones.h"

enum { PLAYER = 0, MAX_ACTORS = 1 + MAX_MONSTERS, MAX_MARKS = 64 };

/* The player or a monster. Its id is its place in Game.actors. */
struct Actor {
    Kind kind;  /* KIND_NONE for an empty place, in which all else is zero */
    Kind elite; /* its modifier, or KIND_NONE */
    Point at;
    int32_t health, max_health;
    Mood mood;
    Direction facing; /* of its last step */
    Point goal;       /* where it is heading; always inside the border */
    Item carries;
    Statuses statuses;
    bool afflicted_by_player;   /* so a death by its statuses is a kill */
    int32_t beat;               /* the corridor that its round goes through, or NO_CORRIDOR */
    int32_t cooldown, patience; /* turns left, from 0 to 255 */
    int32_t steps_heard;        /* in its sleep */
    int32_t door_work;          /* turns spent so far on a shut door, or on digging */
    bool startled;              /* it has only just noticed something, and loses its next turn */
    int32_t mark_count;
    Point marks[MAX_MARKS]; /* where its heavy attack will land; inside the border */
};

/* Turns left on one cell. */
typedef struct {
    uint8_t haze;
    uint8_t fixture; /* of a bolt or a wedge; for a chest, the turns spent forcing it */
    uint8_t falls;   /* of a corridor; see rules/graph/escape.h */
    bool kindled;    /* its fire goes back to the player, so a death in it is a kill */
} Timers;

/* A prize, a key or the plumb: the doors point to it while it is where it was laid. */
typedef struct {
    Item item;
    Point at;
    bool prize;
    TreasureFate fate;
} Treasure;

typedef enum { SLUICE_NONE, SLUICE_KEEPS, SLUICE_DROWNS, SLUICE_DAMMED, SLUICE_ROLES } SluiceRole;

/* What the game knows of a room, beyond its shape. */
typedef struct {
    RoomName called;
    int32_t entered; /* by the player: 0 or 1 */
    SluiceRole sluice;
    int32_t walked;  /* for a wager that times a round: see content/wagers/caches.c */
    int32_t left_by; /* for a relic: 1 + the corridor that the player last took out of it, or 0 */
} RoomState;

typedef struct Prefetch Prefetch; /* see level/prefetch.h */

struct Game {
    /* These fields of the view are state: seed, phase, cause, level, turn, hero, choices, size,
     * spots (the player's memory), stairs, last_doorway, seep_turns, seep_risen and falls.begun.
     * The rest are derived. */
    View view;
    Rng rng;
    Actor actors[MAX_ACTORS];

    /* The level. Each grid has view.size, and nothing on its border is walkable. */
    SpotGrid spots; /* as they really are; a chest's item is what it holds */
    Timers *timers;
    ZoneMap zones;
    LIST(RdRoom) rooms;          /* the rules use each one's box and centre */
    LIST(RoomState) room_states; /* one for each room */
    LIST(RdCorridor) corridors;
    LIST(Point) paths;
    Point start, exit; /* both on a room's floor */

    Point second_exit; /* side b, in the same room; or NOWHERE */
    int32_t treasure_count;
    Treasure treasures[MAX_TREASURES];
    Point seep_source;
    bool kits_lie_out; /* the player has yet to leave the first room */
    bool followed;     /* a hunter has come down after the player */
    int32_t seep_pace; /* turns from one room to the next; at least 1 */
    bool reopened;     /* the player has reopened a fall on this level */

    /* All below is derived, or lasts only for one command: none of it is saved. */
    uint8_t *flags; /* what each cell blocks */
    RdGraph graph;  /* rooted at the stairs */
    Sight sight;    /* the player's lines of sight */
    Sight shown;    /* the cells now flagged visible in the view */
    bool sight_stale;
    bool ticking; /* some cell may have a haze, a bolt or a wedge to run down */
    Field field;
    int32_t fitting_count;
    Point fittings[MAX_FITTINGS]; /* where wagers stood when the level was made or loaded */
    LIST(int32_t) room_distances; /* see rules/graph/distances.h */
    LIST(int16_t) step_distances;
    LIST(int32_t) seep_order; /* see rules/ground/seep.h */
    Events *events;
    bool mortal;          /* this command was judged able to kill; see forecast.h */
    bool players_doing;   /* what is happening now goes back to the player */
    bool heard_by_all;    /* and is reported whether or not it is seen */
    int32_t acting;       /* the id of the one whose turn it is */
    bool stepped;         /* the player walked during this command */
    LevelRequest request; /* all zeros, but in a wander */
    Prefetch *prefetch;   /* of a wander's next level, or NULL */
};

/* For loading: a game in which all is zero. Fill in its state, with the grids and lists from
 * base/memory.h, check it, and then call game_restore. game_free takes it at any stage. */
Game *game_blank(void);

/* Works out all that is derived. */
void game_restore(Game *game);

/* Brings the whole view up to date with the state. */
void game_refresh(Game *game);

#endif
