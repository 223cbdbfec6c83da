/* The parts of the map that are no Kind, for help and for plain play's `about`. */
#ifndef UI_WORDS_LEGEND_H
#define UI_WORDS_LEGEND_H

#include "game/view.h"

/* The door marks come first, and then the ground; a wander has only the first of that. */
enum {
    LEGEND_MARKS = LINTEL_COUNT - LINTEL_LOOP,
    LEGEND_WANDERING = LEGEND_MARKS + 3,
    LEGEND_COUNT = LEGEND_WANDERING + 4
};

typedef struct {
    Spot spot; /* an example of it */
    const char *name;
    char about[80];
} LegendEntry;

LegendEntry legend_entry(int32_t index);

#endif
