/* The stages of the generator, in the order in which they run, with the file that holds each.
 * generate.c calls them, and docs/generator.md has the pictures. */
#ifndef DUNGEON_STAGES_H
#define DUNGEON_STAGES_H

#include "generator.h"

/* 0. Refuse options that are out of range or contradict each other: options.c. */
RdErrorCode rd_check_options(const RdOptions *options);
int32_t rd_required_prefabs(const RdOptions *options);
RdError rd_check_prefabs(const RdOptions *options);

/* Each attempt at a level starts from solid rock. A larger level gets fewer. */
void rd_begin_attempt(RdGenerator *generator, Size size, RdAttempt why);
int32_t rd_attempts_for(Size size);
/* A drawn plan goes through the same stages by a route of its own: plan/build.c. */
RdError rd_build_from_plan(RdGenerator *generator);

/* 1. Paint floor on solid rock: layout/layout.h. */

/* 2. Flood each patch of floor with a room number: label.c. */
void rd_label_rooms(RdGenerator *generator);

/* 3. Find the straight runs of wall round the floor, and build them: walls.c. */
void rd_build_walls(RdGenerator *generator);
/* The inner doors of prefabs have been floor until now: prefab_rooms.c. */
void rd_hang_inner_doors(RdLevel *level);

/* 4. Cast rays from the runs, and list the corridors that they show as candidates: rays.c. */
void rd_find_candidates(RdGenerator *generator, Round round);

/* 5. Queue the candidates in a connector's order: order.c. */
void rd_order_candidates(RdGenerator *generator, RdConnector connector);
void rd_report_candidates(RdGenerator *generator);

/* 6. Repeat 4 and 5, and dig (dig.h), until the rooms are joined: connect.c.
 * Returns RD_NONE, or else a room that cannot be reached. */
int32_t rd_connect_rooms(RdGenerator *generator);
/* Whether so few rooms are apart that another try may join them. If there are hundreds, the rooms
 * themselves are the trouble. */
bool rd_nearly_joined(const RdLevel *level);
/* The typical distance from the middle of one room to the next. */
int32_t rd_room_spacing(const RdLevel *level);
/* For the rooms that no ray serves: fallback/winding.c, fallback/clearing.c. */
void rd_dig_winding(RdGenerator *generator, int32_t reach);
void rd_clear_surroundings(RdGenerator *generator, int32_t margin);

/* 7. Add loops, by the distances in the room graph (graph.h): loops.c. */
void rd_add_loops(RdGenerator *generator);

/* Before 6, finds the room that prefabs give the exit, and digs the corridor to it from one that
 * lies before it: antechamber.c. False if that cannot be done. */
enum { ROOMS_WITH_ANTECHAMBER = 3 }; /* the start's, itself and the exit's */
bool rd_join_antechamber(RdGenerator *generator, bool may_wind);

/* For one great ring, these come before 6, in place of 7, and after 8: ring.c. The first digs
 * nothing, and returns false, if more than so many neighbours have no candidate between them. */
bool rd_begin_ring(RdGenerator *generator, int32_t most_gaps);
void rd_close_ring(RdGenerator *generator);
int32_t rd_rooms_off_ring(const RdGenerator *generator);

/* 8. Put the start and the stairs far apart in the room graph, and give the rooms roles:
 * ends.c, roles.c. */
void rd_choose_ends(RdGenerator *generator);
void rd_assign_roles(RdGenerator *generator);
/* And say where the prefabs' markers are: prefab_rooms.c. */
void rd_list_markers(RdGenerator *generator);

#endif
