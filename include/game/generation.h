/* The generator as this program uses it: with its way of running out of memory, and its wording. */
#ifndef GAME_GENERATION_H
#define GAME_GENERATION_H

#include "base/failure.h"
#include "raydelve/dungeon.h"

/* What a seed holds depends on the generator and on the furnishing. This one number covers both: it
 * rises with RD_VERSION, and whenever the same level would be furnished differently. */
enum { DUNGEON_VERSION = 3 };
_Static_assert(RD_VERSION == 3, "a new version of the generator needs a new DUNGEON_VERSION");

enum { MAP_DEFAULT_WIDTH = 80, MAP_DEFAULT_HEIGHT = 20 };

/* Like base/memory.h, it ends the program when memory runs out, and so never returns NULL. */
extern const RdAllocator EXITING_ALLOCATOR;

RdGenerator *generator_new(void);

/* As rd_generate; but an error becomes a line for the user, with the option that would mend it. */
const RdLevel *generate(RdGenerator *generator, const RdOptions *options, uint64_t seed,
                        int32_t depth, const RdObserver *observer, Failure *failure);

/* As rd_graph_build, but it cannot fail. */
void graph_build(RdGraph *graph, int32_t room_count, const RdCorridor *corridors,
                 int32_t corridor_count, const bool *fallen, int32_t root);

/* Counts the corridors from one room to each other, or gives UNREACHED, without using one corridor
 * or passing through one room (either may be RD_NONE). `distances` needs room for twice as many
 * numbers as there are rooms: the second half is working memory. */
void graph_distances(const RdGraph *graph, int32_t room_count, int32_t from, int32_t no_corridor,
                     int32_t no_room, int32_t *distances);

/* Every corridor out of a room that still stands. */
#define EACH_EXIT(way, graph, room)                                                                \
    for (const RdExit *(way) = rd_first_exit(graph, room); (way); (way) = rd_next_exit(graph, way))

#endif
