/* The Plumbwright's tools. Which he has depends on the seed alone, and is no secret. */
#ifndef GAME_TOOLS_H
#define GAME_TOOLS_H

#include "game/kind.h"

enum { TOOLS_HELD = 2 };

/* In the order of their rows. */
typedef struct {
    Kind kinds[TOOLS_HELD];
} Tools;

Tools tools_of(uint64_t seed);

#endif
