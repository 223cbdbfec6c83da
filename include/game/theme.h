/* The five stretches of the descent. */
#ifndef GAME_THEME_H
#define GAME_THEME_H

#include <stdint.h>

enum { LAST_DEPTH = 13 };

typedef enum {
    THEME_CELLARS,
    THEME_LAUNDRY,
    THEME_WORKS,
    THEME_REGISTRY,
    THEME_PLUMB_ROOM,
    THEME_COUNT
} Theme;

Theme theme_at(int32_t depth);
const char *theme_name(Theme theme);

#endif
