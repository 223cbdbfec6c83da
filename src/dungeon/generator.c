#include "generator.h"

RdGenerator *rd_generator_new(const RdAllocator *allocator) {
    RdGenerator *generator = rd_array_reserve(allocator, NULL, 1, sizeof *generator);
    if (generator)
        *generator = (RdGenerator){.allocator = allocator};
    return generator;
}

void *rd_reserve(RdGenerator *generator, void *array, int32_t count, size_t size) {
    void *grown = rd_array_reserve(generator->allocator, array, count, size);
    if (!grown)
        longjmp(generator->out_of_memory, 1);
    return grown;
}

void rd_generator_free(RdGenerator *generator) {
    if (!generator)
        return;
    const RdLevel *level = &generator->level;
    void *const arrays[] = {
        level->tiles,           level->room_at,        level->rooms,
        level->corridors,       level->paths,          generator->placements,
        generator->splits,      generator->mask_cells, generator->flood_stack,
        generator->marks,       generator->blocks,     generator->runs,
        generator->room_states, generator->rays,       generator->branches,
        generator->candidates,  generator->queue,      generator->spare_queue,
        generator->key_counts,  generator->groups,     generator->group_sizes,
        generator->drawing,     generator->steps,      generator->graph.nodes,
        generator->graph.exits, generator->distances,  generator->graph.beyond,
        generator->frontier,    generator->visits,     generator->apart,
    };
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        rd_array_free(generator->allocator, arrays[i]);
    rd_array_free(generator->allocator, generator);
}
