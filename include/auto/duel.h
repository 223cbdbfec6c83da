/* How a plain fight with one monster would go, by a dry run of all its turns. */
#ifndef AUTO_DUEL_H
#define AUTO_DUEL_H

#include "game/view.h"

typedef enum {
    DUEL_OPEN, /* the monster cannot be reached, gets out of sight, or outlasts the dry run */
    DUEL_WON,
    DUEL_LOST,
} DuelEnd;

typedef struct {
    DuelEnd end;
    int32_t turns;
    int32_t harm;        /* to the player, from anything */
    int32_t health_left; /* to the monster */
} Duel;

/* The blow or shot at a monster from here, or the wait for a weapon to reload. False if it is out
 * of reach. */
bool duel_attack(const View *view, const Sighting *monster, Command *command);

/* Commands to give first. */
typedef struct {
    int32_t count;
    Command commands[2];
} Opening;

#define NO_OPENING ((Opening){0})

/* After the opening, the player attacks whenever they can, and otherwise walks up to it. */
Duel duel_foretell(const View *view, const Sighting *monster, Opening opening);

#endif
