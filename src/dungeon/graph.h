/* The generator's own use of the room graph: it adds corridors one by one, and asks distances. */
#ifndef DUNGEON_GRAPH_H
#define DUNGEON_GRAPH_H

#include "generator.h"

/* Makes the generator's graph from the corridors so far. It has exits, but no ranks or bridges. */
void rd_start_graph(RdGenerator *generator);
/* Adds the corridor that was dug last. */
void rd_extend_graph(RdGenerator *generator);

/* The corridors on the shortest way between two rooms, or `limit` if that is less. */
int32_t rd_graph_distance(RdGenerator *generator, const int32_t rooms[2], int32_t limit);
/* Sets every room's distance from this one, and returns one of the farthest: of those that are not
 * prefabs, if there are any. */
int32_t rd_measure_distances(RdGenerator *generator, int32_t from);

/* Gives the graph its ranks and bridges. */
void rd_find_bridges(RdGenerator *generator, int32_t root);

#endif
