/* Finds a kind by the name that the player sees. */
#ifndef UI_WORDS_KIND_NAMES_H
#define UI_WORDS_KIND_NAMES_H

#include "game/view.h"

/* In any letter case, among the kinds that have a family; otherwise KIND_NONE. A binary search. */
Kind kind_with_name(const char *name);

#endif
