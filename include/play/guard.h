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
    WARNING_DEADLY,   /* the turn could deal `harm`, mostly by the cause, and kill */
    WARNING_SPENDING, /* the same key has just spent an item */
} WarningType;

typedef struct {
    WarningType type;
    Kind cause;
    int32_t harm;
    bool needs_other_key; /* otherwise, the same command again goes ahead */
} Warning;

/* Whether the player knows that this fight could kill them. */
typedef enum { RISK_UNTOLD, RISK_TOLD, RISK_ACCEPTED } Risk;

/* All zeros is a guard at the start of a run. */
typedef struct {
    /* The latest key, and what it has done since a different one. */
    uint32_t key;
    bool repeated, considered, spent_item, took_safe_turn;

    Risk risk;
    Warning warning; /* on the command that is held back, if any */
    Command held_back;
} Guard;

/* Stands for input that cannot be held down, such as a click or a line of text. */
enum { NO_KEY = 0 };

/* Call it for every key. One is `considered` if it picks from a menu, or ends a typed line. */
void guard_note_key(Guard *guard, uint32_t key, bool considered);

/* Returns WARNING_NONE if the command may be applied now. Otherwise it is held back. */
Warning guard_check(Guard *guard, const View *view, Command command);

/* Gives up the command that is held back, if there is one, for a player who says yes to it. */
bool guard_release(Guard *guard, Command *command);

/* Forgets it, for a player who says no or does something else. Returns whether there was one. */
bool guard_dismiss(Guard *guard);

/* The player has been told, by other means, that the next turn could kill. */
void guard_note_risk(Guard *guard);

/* The player takes a turn that cannot kill, by other means. */
void guard_note_safe_turn(Guard *guard, const View *view);

#endif
