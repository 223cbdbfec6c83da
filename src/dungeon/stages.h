/* The stages of the generator, in the order in which they run, with the file that holds each.
 * generate.c calls them, and docs/generator.md has the pictures. */
#ifndef DUNGEON_STAGES_H
#define DUNGEON_STAGES_H

#include "work.h"

/* 1. Lay out the rooms: scatter.c, merge.c, bsp.c, plan.c, shapes.c.
 * A layout paints `floor`, so that no two patches meet only at a corner, and returns how many rooms
 * fitted. It lists them in `placed`, from which later stages take only their shapes and leaves. */
int32_t layout_scatter(Generator *generator, const Recipe *recipe);
int32_t layout_merge(Generator *generator, const Recipe *recipe);
int32_t layout_bsp(Generator *generator, const Recipe *recipe);
void layout_plan(Generator *generator, const Plan *plan);
void shape_paint(Bitmap *floor, Shape shape, Rect box);
/* The lowest cut of bsp that has these two rooms on opposite sides. */
int32_t split_between(const Generator *generator, const int32_t rooms[2]);
/* Fails with the line and column at which a cell of an unreachable room was drawn. */
bool plan_fail_at(const Plan *plan, Point cell, int32_t others, Failure *failure);

/* 2. Scan the floor for runs of wall: walls.c. */
void scan_walls(Generator *generator);

/* 3. Label each patch of floor as a room, and paint the tiles: regions.c, tiles.c. */
void label_regions(Generator *generator);
void measure_rooms(Generator *generator);
void paint_tiles(Generator *generator);

/* 4. Cast rays from the runs, and list in `candidates` the corridors that they show: rays.c. */
void cast_rays(Generator *generator, Round round);

/* 5. Put the candidates in `queue`, in a connector's order: order.c. */
void order_candidates(Generator *generator, Connector connector);

/* 6. Repeat 4 and 5, and dig, until the rooms are joined: links.c.
 * Returns NONE, or else a room that cannot be reached. */
int32_t link_rooms(Generator *generator);
/* Whether so few rooms are apart that another try may join them. If there are hundreds, the rooms
 * themselves are the trouble. */
bool nearly_joined(const Level *level);
/* The typical distance from the middle of one room to the next. */
int32_t room_spacing(const Level *level);
/* The fallbacks for rooms that are cut off: winding.c, clearing.c. */
void dig_winding(Generator *generator, Round round);
void clear_surroundings(Generator *generator, int32_t margin);

/* 7. Add loops: loops.c. */
void add_loops(Generator *generator);

/* 8. Put the start and the stairs far apart in the room graph: graph.c. */
void choose_ends(Generator *generator);
/* The corridors on the shortest way between two rooms, or `limit` if that is less. */
int32_t graph_distance(Generator *generator, const int32_t rooms[2], int32_t limit);

/* What only an observer needs worked out: report.c. They do nothing if none is listening. */
void report_runs(Generator *generator);
void report_rays(Generator *generator, Round round);
void report_candidates(Generator *generator);

#endif
