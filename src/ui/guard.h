/* Stops keys that were typed ahead, or are being held down, from acting on a sudden danger. A key
 * that is pressed afresh always gets through. */
#ifndef UI_GUARD_H
#define UI_GUARD_H

#include "ui/key.h"

/* All zeros is a guard that lets everything through. */
typedef struct {
    Key last;
    int32_t doubt; /* how many fresh presses of the same key it takes to stand the guard down */
} Guard;

void guard_raise(Guard *guard);

/* Call it for each key that might spend a turn. */
bool guard_blocks(Guard *guard, Key key);

#endif
