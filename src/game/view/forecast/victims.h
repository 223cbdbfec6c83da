/* The first half of a forecast: what the player's own command does, before anything answers it. */
#ifndef GAME_VIEW_FORECAST_VICTIMS_H
#define GAME_VIEW_FORECAST_VICTIMS_H

#include "game/forecast.h"

/* The item that a command uses, if the rules would accept it; otherwise zeros. */
Item item_used(const View *view, Command command);

/* Fills in the victims, and what would or might catch the player. */
void forecast_victims(const View *view, Command command, Forecast *forecast);

/* A monster that the command hurts in two ways is one victim. */
Victim *forecast_add_harm(const Sighting *monster, Blow blow, Forecast *forecast);

/* Whether any victim but this one (which may be NULL) may die and spill, and so wet or dry a square
 * before a flame reaches it. */
bool another_may_spill(const Forecast *forecast, const Victim *victim);

/* NULL if the command leaves the monster alone. */
const Victim *forecast_victim(const Forecast *forecast, const Sighting *monster);

#endif
