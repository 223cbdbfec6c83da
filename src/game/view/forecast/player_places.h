/* Where the player may end up in a turn, and the jolts of getting there. */
#ifndef GAME_VIEW_FORECAST_PLAYER_PLACES_H
#define GAME_VIEW_FORECAST_PLAYER_PLACES_H

#include "game/view/forecast/turn.h"

void add_place(Turn *turn, Rect place);

/* Adds where monsters may then put them. One toss may put the player in the way of another, in
 * whichever order they come. */
void add_displacements(Turn *turn);

/* Adds where the command itself leaves them, and fills in the forecast's end and hazard. */
void follow_player(Turn *turn, Command command, Item item, Forecast *forecast);

#endif
