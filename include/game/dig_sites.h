/* What a sapper can tell by ear: where in this room a dig would go through, and to what end. */
#ifndef GAME_DIG_SITES_H
#define GAME_DIG_SITES_H

#include "game/kind.h"

enum { MAX_DIG_SITES = 128, MAX_BEST_SITES = 8 };

/* A wall that can be dug. */
typedef struct {
    Point wall, stand;
    RdBore tunnel;
    int32_t room;   /* the one behind it */
    int32_t steps;  /* from the player to that room, by way of the dig */
    bool next_door; /* a corridor leads there already, so this would make a loop of it */
    /* The destination that it brings nearer by the most steps; `saves` is 0 if there is none. */
    int32_t destination, saves;
} DigSite;

/* For each room that can be dug to, the wall that saves the most, or else is the quickest way; in
 * that order. */
typedef struct {
    int32_t count;
    DigSite items[MAX_BEST_SITES];
} DigSites;

/* False unless it is a known wall of the player's room, and a dig there would go through. */
bool view_dig_site(const View *view, Point wall, DigSite *site);

DigSites view_best_dig_sites(const View *view);

#endif
