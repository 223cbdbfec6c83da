/* What the player's relics would add to a command, for monsters other than those that it strikes.
 */
#ifndef GAME_VIEW_FORECAST_SIDE_BLOWS_H
#define GAME_VIEW_FORECAST_SIDE_BLOWS_H

#include "game/forecast.h"

/* Adds to a forecast that holds the command's own victims; the item is zeros for the weapon. Harm
 * that depends on a roll, or on what else goes off first, has a low of zero. */
void forecast_side_blows(const View *view, Item item, Forecast *forecast);

#endif
