/* What the player can ask of the rules. A command is complete: the rules never prompt. */
#ifndef GAME_COMMAND_H
#define GAME_COMMAND_H

#include "base/geom.h"

typedef enum {
    COMMAND_WAIT,
    COMMAND_MOVE,    /* direction: step, open a door, attack, or force a chest */
    COMMAND_STRIKE,  /* target: attack as far as the weapon reaches or shoots */
    COMMAND_USE,     /* slot, and a target if the item has an Aim: use, throw, wield or wear */
    COMMAND_DROP,    /* slot */
    COMMAND_DESCEND, /* take the stairs underfoot */
    /* These seven act on a target underfoot or next to the player. View.offers lists the ones at
       hand. */
    COMMAND_TAKE,   /* an item */
    COMMAND_SHUT,   /* a door */
    COMMAND_PULL,   /* a keystone */
    COMMAND_TIP,    /* a cask, tub or vat */
    COMMAND_ROB,    /* an unaware monster */
    COMMAND_REOPEN, /* a fallen corridor */
    COMMAND_WAGER,  /* a wager; slot: the option of one of View.terms */
    COMMAND_CHOOSE, /* slot: one of View.choices */
    COMMAND_REVEAL, /* when wandering: show the whole level */
    COMMAND_ABANDON,
    COMMAND_FOLLOW, /* slot: note that this destination of the signs is being made for */
    COMMAND_COUNT
} CommandType;

typedef struct {
    CommandType type;
    Direction direction;
    int32_t slot;
    Point target;
} Command;

/* The monsters do not answer these. */
static inline bool command_is_free(CommandType type) {
    return type == COMMAND_DESCEND || type == COMMAND_CHOOSE || type == COMMAND_REVEAL ||
           type == COMMAND_ABANDON || type == COMMAND_FOLLOW;
}

/* Why a command was not carried out. A refused command changes nothing. */
typedef enum {
    ACCEPTED,
    REFUSED_NOT_NOW,
    REFUSED_BLOCKED,
    REFUSED_LOCKED,
    REFUSED_GATED,
    REFUSED_BOLTED,
    REFUSED_HELD,
    REFUSED_ALLY_STUCK,
    REFUSED_NO_STAIRS,
    REFUSED_NO_PLUMB,
    REFUSED_NO_ITEM,
    REFUSED_PACK_FULL,
    REFUSED_NOTHING_THERE,
    REFUSED_NO_TARGET,
    REFUSED_OUT_OF_SIGHT,
    REFUSED_OUT_OF_RANGE,
    REFUSED_RELOADING,
    REFUSED_UNHURT,
    REFUSED_NO_DOOR,
    REFUSED_DOOR_BLOCKED,
    REFUSED_ALREADY_FAST,
    REFUSED_NO_DOORWAY,
    REFUSED_HOLDS_FAST,
    REFUSED_SHUT,
    REFUSED_CANNOT_PAY,
    REFUSED_IN_FIGHT,
    REFUSED_TOO_LATE,
    REFUSED_NO_USES,
    REFUSED_IN_THE_OPEN,
    REFUSED_NO_WALL,
    REFUSED_NOT_SHUT,
    REFUSED_NO_LAMP,
    REFUSED_NOT_CLEAR,
    REFUSED_KIT_SPENT,
    REFUSAL_COUNT
} Refusal;

#endif
