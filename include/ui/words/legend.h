/* The parts of the map and the ideas that no one Kind explains, for help and for plain play's
 * `about`. */
#ifndef UI_WORDS_LEGEND_H
#define UI_WORDS_LEGEND_H

#include "game/view.h"

/* The door marks come first; then the ground, of which a wander has only the first three; and then
 * the topics, which have no look of their own. */
enum {
    LEGEND_MARKS = LINTEL_COUNT - LINTEL_LOOP,
    LEGEND_WANDERING = LEGEND_MARKS + 3,
    LEGEND_TOPICS = LEGEND_WANDERING + 4,
    LEGEND_COUNT = LEGEND_TOPICS + 8
};

typedef struct {
    Spot spot; /* an example of it */
    const char *name;
    char about[120];
} LegendEntry;

LegendEntry legend_entry(int32_t index);

/* "loop", "dead end" or "only way on"; and what that means for the player. */
const char *lintel_name(Lintel lintel);
const char *lintel_about(Lintel lintel);

#endif
