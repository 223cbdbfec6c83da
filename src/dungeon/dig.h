/* Digging one corridor. */
#ifndef DUNGEON_DIG_H
#define DUNGEON_DIG_H

#include "generator.h"

/* These two need only a level's size and tiles. */

/* Whether a cell, which is not on the border, is on or next to a door or corridor. */
bool rd_touches_corridor(const RdLevel *level, Point at);
void rd_paint_route(RdLevel *level, const RdRoute *route, RdTile ends, RdTile between);

/* A route is traced in the free space after the level's paths, so only the latest is valid. */
Point *rd_route_space(RdGenerator *generator, int32_t length);
RdRoute rd_route_of(RdGenerator *generator, const Candidate *candidate);

/* Digs the latest route unless it touches another corridor, and says whether it did. */
bool rd_try_digging(RdGenerator *generator, const RdRoute *route);
bool rd_try_candidate(RdGenerator *generator, const Candidate *candidate);

/* Lists the latest route as a corridor, and counts its rooms as joined. */
void rd_record_corridor(RdGenerator *generator, const RdRoute *route);
/* Undoes that for every corridor, but leaves the tiles. */
void rd_forget_corridors(RdGenerator *generator);

/* Whether a corridor between two rooms would give a second door to a prefab that takes one, or
 * lead to the exit's room by any way but its antechamber. */
bool rd_spoils_dead_end(const RdGenerator *generator, const int32_t rooms[2]);
/* Whether the spanning tree still needs a corridor between two rooms. */
bool rd_corridor_wanted(const RdGenerator *generator, const int32_t rooms[2]);

static inline bool all_joined(const RdLevel *level) {
    return level->corridor_count >= level->room_count - 1;
}

#endif
