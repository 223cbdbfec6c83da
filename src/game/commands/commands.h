/* The player's commands. Each is checked, which changes nothing, and only then carried out. */
#ifndef GAME_COMMANDS_COMMANDS_H
#define GAME_COMMANDS_COMMANDS_H

#include "game/state.h"

Refusal command_check(const Game *game, Command command);

void command_perform(Game *game, Command command);

/* Fills in View.offers. */
void list_offers(Game *game);

#endif
