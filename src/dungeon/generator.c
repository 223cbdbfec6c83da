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

static void free_arrays(const RdAllocator *allocator, void *const *arrays, size_t count) {
    for (size_t i = 0; i < count; i++)
        rd_array_free(allocator, arrays[i]);
}

void rd_generator_trim(RdGenerator *generator) {
    void *const arrays[] = {
        generator->scratch,     generator->placements,  generator->splits,
        generator->mask_cells,  generator->flood_stack, generator->blocks,
        generator->runs,        generator->room_states, generator->rays,
        generator->branches,    generator->candidates,  generator->queue,
        generator->spare_queue, generator->key_counts,  generator->groups,
        generator->group_sizes, generator->drawing,     generator->steps,
        generator->graph.nodes, generator->graph.exits, generator->graph.beyond,
        generator->distances,   generator->frontier,    generator->visits,
        generator->apart,
    };
    free_arrays(generator->allocator, arrays, sizeof arrays / sizeof *arrays);
    *generator = (RdGenerator){.allocator = generator->allocator, .level = generator->level};
}

void rd_generator_free(RdGenerator *generator) {
    if (!generator)
        return;
    rd_generator_trim(generator);
    const RdLevel *level = &generator->level;
    void *const arrays[] = {level->tiles, level->room_at, level->rooms, level->corridors,
                            level->paths, level->markers, generator};
    free_arrays(generator->allocator, arrays, sizeof arrays / sizeof *arrays);
}
