#include "game/generation.h"

#include "base/geom.h"
#include "base/memory.h"
#include "base/paths.h"
#include "game/level/generation_errors.h"

#include <stdlib.h>

/* From this size on, the working memory is worth more to whatever uses the level. */
enum { LARGE_AREA = 2048 * 2048 };

static void *reallocate(void *context, void *block, size_t size) {
    (void)context;
    return memory_resize(block, size);
}

static void release(void *context, void *block) {
    (void)context;
    free(block);
}

const RdAllocator EXITING_ALLOCATOR = {reallocate, release, NULL};

RdGenerator *generator_new(void) {
    return rd_generator_new(&EXITING_ALLOCATOR);
}

void graph_build(RdGraph *graph, int32_t room_count, const RdCorridor *corridors,
                 int32_t corridor_count, const bool *fallen, int32_t root) {
    graph->allocator = &EXITING_ALLOCATOR;
    rd_graph_build(graph, room_count, corridors, corridor_count, fallen, root);
}

void graph_distances(const RdGraph *graph, int32_t room_count, int32_t from, int32_t no_corridor,
                     int32_t no_room, int32_t *distances) {
    int32_t *queue = distances + room_count, count = 0;
    for (int32_t room = 0; room < room_count; room++)
        distances[room] = UNREACHED;
    distances[queue[count++] = from] = 0;
    for (int32_t next = 0; next < count; next++)
        EACH_EXIT(way, graph, queue[next])
            if (way->corridor != no_corridor && way->leads_to != no_room &&
                distances[way->leads_to] == UNREACHED)
                distances[queue[count++] = way->leads_to] = distances[queue[next]] + 1;
}

const RdLevel *generate(RdGenerator *generator, const RdOptions *options, uint64_t seed,
                        int32_t depth, const RdObserver *observer, Failure *failure) {
    RdError error;
    const RdLevel *level = rd_generate(generator, options, seed, depth, observer, &error);
    if (!level)
        fail_level(options, error, failure);
    else if (size_area(level->size) >= LARGE_AREA)
        rd_generator_trim(generator);
    return level;
}
