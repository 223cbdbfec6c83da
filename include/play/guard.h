/* Holds back a command that the player may not have meant, until they show that they do.
 *
 * It uses no clock. A key that is held down is the same key again and again, however slowly or
 * unevenly it repeats, so what shows a choice is a different key. */
#ifndef PLAY_GUARD_H
#define PLAY_GUARD_H

#include "game/view.h"

typedef enum {
    WARNING_NONE,
    WARNING_HAZARD,   /* the step leads into the cause */
    WARNING_DEADLY,   /* the turn would deal `harm`, and the cause would kill */
    WARNING_SPENDING, /* the same key has just spent an item */
} WarningType;

typedef struct {
    WarningType type;
    Kind cause;
    int32_t harm;
    bool needs_other_key; /* the key that gave the command cannot also go ahead with it */
} Warning;

/* All zeros is a guard at the start of a run. */
typedef struct {
    /* The latest key, and what it has done since a different one. */
    uint32_t key;
    bool repeated, spent_item;
    Warning warning; /* on the command that is held back, if any */
    Command held_back;
} Guard;

/* Stands for input that cannot be held down, such as a click or a line of text. */
enum { NO_KEY = 0 };

/* Call it for every key. */
void guard_note_key(Guard *guard, uint32_t key);

/* Returns WARNING_NONE if the command may be applied now. Otherwise it is held back. */
Warning guard_check(Guard *guard, const View *view, Command command);

/* Gives up the command that is held back, if there is one, for a player who says yes to it. */
bool guard_release(Guard *guard, Command *command);

/* Forgets it, for a player who says no or does something else. Returns whether there was one. */
bool guard_dismiss(Guard *guard);

#endif
