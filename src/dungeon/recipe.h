/* The options made definite: how many rooms to lay out, and of what shapes and sizes. */
#ifndef DUNGEON_RECIPE_H
#define DUNGEON_RECIPE_H

#include "base/failure.h"
#include "base/rng.h"
#include "dungeon/options.h"

/* The sizes of floor allowed for one shape. */
typedef struct {
    Shape shape;
    Size least, most;
    Size tightest; /* how far a crowded map may push both down */
} RoomKind;

typedef struct {
    Size map;
    int32_t rooms;  /* to aim for */
    int32_t fewest; /* to settle for */
    int32_t gap;    /* the solid cells between two floors, walls included */
    RoomKind kinds[SHAPE_IRREGULAR];
    int32_t kind_count;
    Size fused_most; /* of a room made of several shapes */
} Recipe;

/* Refuses options that are out of range or contradict each other. */
bool options_check(const DungeonOptions *options, Failure *failure);

/* The options must have passed options_check, and name a layout other than a plan. */
Recipe recipe_from(const DungeonOptions *options, Rng *rng);

/* Refuses a recipe that is sure to fail, if finding that out would take long. */
bool recipe_check(const Recipe *recipe, Failure *failure);

/* Makes the rooms a little smaller or closer. False if they already are as tight as allowed. */
bool recipe_squeeze(Recipe *recipe);

static inline const RoomKind *recipe_pick_kind(const Recipe *recipe, Rng *rng) {
    return &recipe->kinds[recipe->kind_count > 1 ? rng_below(rng, recipe->kind_count) : 0];
}

/* For a circle or a hexagon; in shapes.c. */
Size round_size(Shape shape, Size least, Size most, Rng *rng);

/* A size within the limits, and as far as they allow in proportion for its shape. */
static inline Size random_size(Shape shape, Size least, Size most, Rng *rng) {
    if (shape != SHAPE_RECT)
        return round_size(shape, least, most, rng);
    const int32_t height = rng_between(rng, least.height, most.height);
    const int32_t narrowest = clamp32(height + 2, least.width, most.width);
    return (Size){rng_between(rng, narrowest, most.width), height};
}

static inline Size size_smaller(Size a, Size b) {
    return (Size){min32(a.width, b.width), min32(a.height, b.height)};
}

static inline Size size_larger(Size a, Size b) {
    return (Size){max32(a.width, b.width), max32(a.height, b.height)};
}

/* Where floor may lie: everywhere but the border. */
static inline Rect map_interior(Size map) {
    return (Rect){1, 1, map.width - 2, map.height - 2};
}

/* A floor with the gap on its right and below. Floors are far enough apart if these don't meet. */
static inline Rect footprint(Rect box, int32_t gap) {
    return (Rect){box.x, box.y, box.width + gap, box.height + gap};
}

#endif
