/* The message for a character that has no place in a drawing. */
#ifndef CLI_STRAY_CHARACTER_H
#define CLI_STRAY_CHARACTER_H

#include "base/failure.h"
#include "raydelve/dungeon.h"

/* `text` ends with a zero. `alphabet` goes on from "'x' is not part of ". Returns false. */
bool fail_stray_character(const char *text, const char *name, RdError error, const char *alphabet,
                          Failure *failure);
bool fail_tab(const char *name, RdError error, Failure *failure);

#endif
