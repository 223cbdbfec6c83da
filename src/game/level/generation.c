#include "game/generation.h"

#include "base/geom.h"
#include "base/memory.h"
#include "game/level/generation_errors.h"

#include <stdlib.h>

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

const RdLevel *generate(RdGenerator *generator, const RdOptions *options, uint64_t seed,
                        int32_t depth, const RdObserver *observer, Failure *failure) {
    RdError error;
    const RdLevel *level = rd_generate(generator, options, seed, depth, observer, &error);
    if (!level)
        fail_level(options, error, failure);
    return level;
}
