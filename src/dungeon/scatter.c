/* Scatter: drop rooms at random, and forget each that lands too close to another. */
#include "stages.h"

/* After this many misses in a row, the map counts as full. */
enum { PATIENCE = 400 };

static Rect random_box(Generator *generator, const RoomKind *kind, Rect space) {
    const Size size = random_size(kind->shape, kind->least, kind->most, &generator->rng);
    const int32_t x = space.x + rng_below(&generator->rng, space.width - size.width + 1);
    const int32_t y = space.y + rng_below(&generator->rng, space.height - size.height + 1);
    return (Rect){x, y, size.width, size.height};
}

static bool drop_room(Generator *generator, const Recipe *recipe) {
    const RoomKind *kind = recipe_pick_kind(recipe, &generator->rng);
    const Rect box = random_box(generator, kind, map_interior(recipe->map));
    const bool crowded = bitmap_any(&generator->claimed, footprint(box, recipe->gap));
    OBSERVE(generator, drop, box, kind->shape, crowded ? DROP_TOO_CLOSE : DROP_PLACED);
    if (crowded)
        return false;
    bitmap_fill(&generator->claimed, footprint(box, recipe->gap));
    shape_paint(&generator->floor, kind->shape, box);
    LIST_PUSH(generator->placed, (Placed){box, kind->shape, NONE});
    return true;
}

int32_t layout_scatter(Generator *generator, const Recipe *recipe) {
    bitmap_reset(&generator->claimed,
                 (Size){recipe->map.width + recipe->gap, recipe->map.height + recipe->gap});
    for (int32_t misses = 0; misses < PATIENCE && generator->placed.count < recipe->rooms;)
        misses = drop_room(generator, recipe) ? 0 : misses + 1;
    return generator->placed.count;
}
