/* Automatic actions: exploring, travelling, running and fighting, from what the player knows.
 *
 *     auto_start(action, view, (AutoGoal){.type = AUTO_EXPLORE});
 *     while ((stop = auto_next(action, view, &command)) == STOP_NONE)
 *         game_apply(game, command, &events);
 *
 * An action never takes a turn that would kill, never steps or slides onto a known trap or into
 * fire, and keeps out of the Seep where it can. Otherwise it is interrupted only by what is new
 * since it started, so starting it again goes on. */
#ifndef AUTO_ACTION_H
#define AUTO_ACTION_H

#include "game/view.h"

typedef enum {
    AUTO_EXPLORE, /* fetching first the nearby items that fit in the pack */
    AUTO_TRAVEL,  /* to the target; or next to it, if it cannot be stood on */
    AUTO_STAIRS,  /* to the one last followed, or else the nearest found, without taking it */
    AUTO_FOLLOW,  /* the signs, to one of the view's destinations */
    AUTO_RUN,     /* in the direction, round the bends of a corridor */
    AUTO_FIGHT,   /* one blow at the nearest monster, one step towards it, or a wait for it */
    AUTO_DIG,     /* travel to the floor by the target, a hollow wall, and use the slot on it */
} AutoGoalType;

typedef struct {
    AutoGoalType type;
    Point target;
    Direction direction;
    int32_t destination;
    int32_t slot;
} AutoGoal;

/* Why an action gave no command. Those marked * name a Kind through auto_subject. */
typedef enum {
    STOP_NONE, /* it goes on */
    STOP_DONE, /* it made progress and is finished: there is nothing to say */

    STOP_MONSTER, /* * one has come into sight, woken, or begun to hunt */
    STOP_THREAT,  /* * one that hunts the player is next to them */
    STOP_WAGER,   /* one has come into sight */
    STOP_HURT,
    STOP_DEADLY,    /* * the turn would kill the player, by this */
    STOP_BACKFIRES, /* * a blow at this monster would leave the player helpless */
    STOP_MARKED,    /* a heavy attack is about to land close by */
    STOP_ON_MARK,   /* or where the player stands */
    STOP_CORNERED,  /* who cannot step off the marks */
    STOP_SEEP,      /* it has reached the player; or is next, and starting again wades in */
    STOP_LOUD,      /* * the next step would wake the room, and starting again takes it */
    STOP_DETOUR,    /* * a monster bars the short way, and starting again goes round */

    STOP_LAST_CHANCE, /* * exploring on would leave this prize to the Seep */
    STOP_GONE,        /* * the prize or key that was being made for */
    STOP_CARRIED,     /* * this monster has it */
    STOP_OWNED,       /* * the player has it */

    STOP_EXPLORED,     /* nothing is left */
    STOP_ONLY_CHESTS,  /* nothing is left but unopened chests; starting again goes to one */
    STOP_AT_CHEST,     /* the same, and one is at hand */
    STOP_ESCAPING,     /* the corridors have begun to fall, which is the end of exploring */
    STOP_FORK,         /* the player must choose between scree and a way round */
    STOP_SCREE,        /* the next step is onto it, and would hurt */
    STOP_FALLING,      /* the next corridor will come down before the player is through */
    STOP_ONLY_BAIT,    /* * or an item on a trap */
    STOP_ONLY_LOCKS,   /* * the rest lies behind a lock whose key is not held */
    STOP_ONLY_SEEP,    /* the rest lies in or beyond the Seep */
    STOP_ONLY_HAZARDS, /* * the rest lies beyond a trap or fire */

    STOP_ALREADY_THERE,
    STOP_NO_STAIRS,    /* they have not been seen */
    STOP_CANNOT_DIG,   /* a dig there would not go through */
    STOP_NO_MONSTER,   /* none is in sight */
    STOP_NO_ROUTE,     /* no known way leads there */
    STOP_BLOCKED,      /* a run cannot start that way */
    STOP_LOCKED,       /* * the way there is through a lock */
    STOP_BOLTED,       /* the way is through a door that is bolted for now */
    STOP_HAZARD,       /* * the way there is over a trap or through fire */
    STOP_HAZARD_AHEAD, /* * one lies where the run or the journey would go next */
    STOP_IN_THE_WAY,   /* * a monster stands in the only way */
    STOP_HELD,
    STOP_COUNT
} Stop;

/* Working memory. Keep one for a whole run: it remembers the monsters that it has stopped for. */
typedef struct AutoAction AutoAction;

AutoAction *auto_new(void);
void auto_free(AutoAction *action);

void auto_start(AutoAction *action, const View *view, AutoGoal goal);

/* Fills in the next command and returns STOP_NONE, or else says why the action has ended. The first
 * answer after a start is never STOP_DONE. Apply each command before asking again. */
Stop auto_next(AutoAction *action, const View *view, Command *command);

/* Whether AUTO_STAIRS would have nowhere to go, though there are signs to follow. */
bool auto_needs_stair_chosen(const View *view);

/* What the latest stop was about; KIND_NONE for the stops that name nothing. With STOP_NONE, it
 * is the monster that the command waits for. */
Kind auto_subject(const AutoAction *action);

#endif
