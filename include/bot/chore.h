/* Chores: exploring, travelling, running and fighting, from what the player knows.
 *
 *     chore_start(chore, view, (Errand){.type = ERRAND_EXPLORE});
 *     while ((stop = chore_next(chore, view, &command)) == STOP_NONE)
 *         game_apply(game, command, &events);
 *
 * A chore never steps or slides onto a known trap or into fire, and keeps out of the Seep where it
 * can. It is interrupted only by what is new since it started, so starting it again goes on. */
#ifndef BOT_CHORE_H
#define BOT_CHORE_H

#include "game/view.h"

typedef enum {
    ERRAND_EXPLORE, /* fetching first the nearby items that fit in the pack */
    ERRAND_TRAVEL,  /* to the target; or next to it, if it cannot be stood on */
    ERRAND_STAIRS,  /* travel to them, without taking them */
    ERRAND_RUN,     /* in the direction, round the bends of a corridor */
    ERRAND_FIGHT,   /* one blow at the nearest monster, or one step towards it */
} ErrandType;

typedef struct {
    ErrandType type;
    Point target;
    Direction direction;
} Errand;

/* Why a chore gave no command. Those marked * name a Kind through chore_subject. */
typedef enum {
    STOP_NONE, /* it goes on */
    STOP_DONE, /* it made progress and is finished: there is nothing to say */

    STOP_MONSTER, /* * one has come into sight, woken, or begun to hunt */
    STOP_THREAT,  /* * one that hunts the player is next to them */
    STOP_HURT,
    STOP_FRAIL,   /* standing here could kill the player this turn */
    STOP_MARKED,  /* a heavy attack is about to land close by */
    STOP_ON_MARK, /* or where the player stands */
    STOP_SEEP,    /* it has risen, or reached the player; or is next, and starting again wades in */

    STOP_EXPLORED,     /* nothing is left */
    STOP_ONLY_CHESTS,  /* nothing is left but unopened chests */
    STOP_ONLY_LOCKS,   /* * the rest lies behind a lock whose key is not held */
    STOP_ONLY_SEEP,    /* the rest lies in or beyond the Seep */
    STOP_ONLY_HAZARDS, /* * the rest lies beyond a trap or fire */

    STOP_ALREADY_THERE,
    STOP_NO_STAIRS,  /* they have not been seen */
    STOP_NO_MONSTER, /* none is in sight */
    STOP_NO_ROUTE,   /* no known way leads there */
    STOP_BLOCKED,    /* a run cannot start that way */
    STOP_LOCKED,     /* * the way there is through a lock */
    STOP_BOLTED,     /* the way is through a door that is bolted for now */
    STOP_HAZARD,     /* * the way there is over a trap or through fire */
    STOP_IN_THE_WAY, /* * a monster stands in the only way */
    STOP_HELD,
    STOP_COUNT
} Stop;

/* Working memory. Keep one for a whole run: it remembers the monsters that it has stopped for. */
typedef struct Chore Chore;

Chore *chore_new(void);
void chore_free(Chore *chore);

void chore_start(Chore *chore, const View *view, Errand errand);

/* Fills in the next command and returns STOP_NONE, or else says why the chore has ended. The first
 * answer after a start is never STOP_DONE. Apply each command before asking again. */
Stop chore_next(Chore *chore, const View *view, Command *command);

/* What the latest stop was about; KIND_NONE for the stops that name nothing. */
Kind chore_subject(const Chore *chore);

#endif
