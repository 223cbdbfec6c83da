/* Digging one corridor. `split` is the cut of bsp that it crosses, or NONE if cuts do not count. */
#ifndef DUNGEON_DIG_H
#define DUNGEON_DIG_H

#include "stages.h"

/* Routes are traced in the free space after level.paths, so only the latest is valid. */
Point *route_space(Generator *generator, int32_t length);
Passage route_of(Generator *generator, const Candidate *candidate);

/* Whether the spanning tree still needs a corridor between two rooms. */
static inline bool link_wanted(const Generator *generator, const int32_t rooms[2], int32_t split) {
    if (split != NONE)
        return !generator->splits.items[split].crossed;
    return sets_find(&generator->sets, rooms[0]) != sets_find(&generator->sets, rooms[1]);
}

/* Whether a cell, which is not on the border, is on or next to a door or corridor. */
bool touches_corridor(const Level *level, Point at);

/* Digs the latest route unless it touches another corridor, and says whether it did. */
bool try_digging(Generator *generator, const Passage *route, int32_t split);

/* The two halves of digging: the tiles; and the level's lists, the sets and the room graph. */
void paint_route(Level *level, const Passage *route, Tile ends, Tile between);
void add_link(Generator *generator, const Passage *route);

/* Empties the lists, the sets and the graph, but leaves the tiles. */
void forget_links(Generator *generator);

#endif
