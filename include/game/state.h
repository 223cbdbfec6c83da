/* The whole state of a run, secrets included. It is for the rules, saves and tests alone. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "base/memory.h"
#include "base/paths.h"
#include "game/game.h"
#include "game/layout.h"

/* A prize, a key or the plumb: the doors point to it while it is where it was laid. */
typedef struct {
    Item item;
    Point at;
    bool prize;
    TreasureFate fate;
} Treasure;

/* The corridors that could be dug out of one room. */
typedef struct {
    int32_t room; /* NO_ROOM if they must be surveyed again */
    int32_t count;
    RdBore items[MAX_DIG_SITES];
} Bores;

/* A run's game holds no memory but its own, so game_copy is little more than an assignment. */
struct Game {
    Seed seed;
    Phase phase;
    Kind cause; /* of death */
    LevelId level;
    uint8_t path[LAST_DEPTH]; /* the side taken at each depth so far */
    bool sandbox;             /* --wander: the levels are bare, and nothing is kept */
    int32_t turn;
    Hero hero;
    Kind choices[RELIC_CHOICES]; /* in PHASE_CHOOSING */

    Actor actors[MAX_ACTORS];

    /* The level. Nothing on its border is walkable. */
    Size size;
    Layout layout;
    SpotGrid spots;     /* as they really are; a chest's item is what it holds */
    SpotGrid memory;    /* as the player knows them */
    Point known_stairs; /* the first that was found, or NOWHERE */
    Point last_doorway; /* NOWHERE until the player has stood in one */
    int32_t treasure_count;
    Treasure treasures[MAX_TREASURES];
    /* The destination, and the stair, whose signs were last followed; or NO_DESTINATION. */
    int32_t chosen_destination, chosen_stair;
    int32_t seep_turns; /* until the Seep rises or next spreads; NO_SEEP if it will not */
    int32_t seep_pace;  /* turns from one room to the next; at least 1 */
    bool seep_risen;
    bool escaping;      /* the corridors are coming down */
    bool kits_lie_out;  /* the player has yet to leave the first room */
    bool follower_came; /* a hunter has come down after the player */
    bool reopened;      /* the player has reopened a fall on this level */

    /* All below is derived, or lasts only for one command: none of it is saved. */
    View view; /* as it was after the last command; only perception/ writes it */
    LEVEL_ARRAY(uint8_t, MAX_CELLS) flags; /* CellFlag bits: what each cell blocks */
    Rect sight_box;                        /* holds every cell in the player's line of sight */

    bool sight_stale;
    bool ticking; /* some cell may have a haze, a bolt or a wedge to run down */
    Field field;  /* of the latest search; it points into field_cells */
    LEVEL_ARRAY(int32_t, 2 * MAX_CELLS) field_cells;
    int32_t wager_cell_count;
    Point wagers[MAX_WAGERS]; /* where they stood when the level was made or loaded */
    Bores bores;
    /* A wander has none of these three. */
    int32_t room_distances[MAX_DESTINATIONS][MAX_ROOMS]; /* see rules/graph/distances.h */
    int16_t step_distances[MAX_DESTINATIONS][MAX_CELLS];
    int32_t seep_order[MAX_ROOMS]; /* see rules/ground/seep.h */
    int32_t acting;                /* the id of the one whose turn it is */
    Events *events;
    bool is_dry_run;      /* it holds only what the player knew when it began */
    bool may_kill;        /* otherwise the player keeps their last point of health */
    bool players_doing;   /* what is happening now goes back to the player */
    bool heard_by_all;    /* and is reported whether or not it is seen */
    bool stepped;         /* the player walked during this command */
    LevelRequest request; /* all zeros, but in a wander */
};

/* For loading: a game in which all is zero. Fill in its state, check it, and then call
 * game_restore. game_free takes it at any stage. */
Game *game_blank(void);

/* Works out all that is derived. */
void game_restore(Game *game);

/* Brings the whole view up to date with the state. */
void game_refresh(Game *game);

#endif
