/* Which rooms would hear a command, for showing before it is given. */
#ifndef GAME_EARSHOT_H
#define GAME_EARSHOT_H

#include "game/view.h"

typedef struct {
    int32_t loudness;
    int32_t rooms; /* that would hear it, known or not */
    bool hears[MAX_ROOMS];
} Earshot;

/* By the same function that carries the noise. */
Earshot view_earshot(const View *view, Command command);

/* False for any cell that the player has not seen. */
bool earshot_covers(const View *view, const Earshot *earshot, Point at);

/* Leaves out the room that the player is in. */
void earshot_omit_own_room(const View *view, Earshot *earshot);

#endif
