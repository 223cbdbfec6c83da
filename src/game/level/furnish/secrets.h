/* Keeping a level's secrets off the players' map. A chest or a trap keeps water and the like off
 * its cell, and a set piece may draw a guard on a bare cell of a pool. Such a hole would give the
 * secret away, so the site notes a veil for it: ground that only the players' map shows. */
#ifndef GAME_LEVEL_FURNISH_SECRETS_H
#define GAME_LEVEL_FURNISH_SECRETS_H

#include "game/level/furnish/placing.h"

/* A monster, an item, a trap or a chest. */
bool is_secret(Kind kind);

/* For a cell on which only a secret keeps this kind from being laid. */
void site_veil(Site *site, Kind kind, Point at);

/* Veils those of a set piece's secrets, from the thing `first` on, that are set into its ground. */
void site_veil_piece(Site *site, int32_t first, int32_t room);

/* Leaves the scenery and the veils, in an order that does not tell one from the other. */
void site_hide_secrets(Site *site);

#endif
