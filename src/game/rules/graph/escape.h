/* The end of a run. Halfway through the last fight the short way out fills with scree, and every
 * other corridor gets a count of turns. At the end of its count one that is part of a loop falls,
 * and any other fills with scree, so there is always a way. */
#ifndef GAME_RULES_GRAPH_ESCAPE_H
#define GAME_RULES_GRAPH_ESCAPE_H

#include "game/rules/world.h"

/* 0 for one that has come down, or was opened after the counts began. */
static inline uint8_t *corridor_count_of(const Game *game, int32_t corridor) {
    return &game->layout.corridor_states.items[corridor].turns_to_fall;
}

/* From the Plumbwright's waking, there is one thing to think of at a time. */
void drain_seep(Game *game);

void escape_begin(Game *game);

/* The last thing in a turn: it runs the counts down. If the Plumbwright died before he could start
 * them, taking the plumb does. */
void escape_tick(Game *game);

#endif
