/* How far each cell and room is from each of the level's destinations, as the walls now stand. */
#ifndef GAME_RULES_GRAPH_DISTANCES_H
#define GAME_RULES_GRAPH_DISTANCES_H

#include "game/rules/world.h"

/* The treasures come first, and then the stairs.  */
int32_t destination_count(const Game *game);
Point destination_cell(const Game *game, int32_t destination);

/* Call when a corridor falls or opens, once the graph is rebuilt. */
void distances_survey(Game *game);

/* Points the signs to where a treasure has been dropped, if that is in a room. */
void destination_move(Game *game, Kind treasure, Point at);

static inline int32_t rooms_to(const Game *game, int32_t destination, int32_t room) {
    return game->room_distances[destination][room];
}

static inline int32_t steps_to(const Game *game, int32_t destination, Point from) {
    return game->step_distances[destination][grid_index(game->size, from)];
}

/* The walk, and something for what is met in each room on the way. */
int32_t brisk_turns_to(const Game *game, int32_t destination, Point from);

#endif
