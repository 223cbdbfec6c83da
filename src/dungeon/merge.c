/* Merge: scatter small rooms, then drop more shapes over each, which fuse into an irregular room.
 * A shape that would come close to a second room is forgotten, so the count of rooms holds. */
#include "dungeon/shapes.h"

#include "stages.h"

enum { MOST_PARTS = 4, DROPS_A_ROOM = 14 };

typedef struct {
    Rect parts[MOST_PARTS], cores[MOST_PARTS];
    int32_t count;
    Rect box; /* bounds them all */
} Cluster;

static inline bool encloses(Rect outer, Rect inner) {
    return (inner.x >= outer.x) & (inner.x + inner.width <= outer.x + outer.width) &
           (inner.y >= outer.y) & (inner.y + inner.height <= outer.y + outer.height);
}

/* The full-height rectangle in the middle of a shape, which is all floor. */
static Rect core_of(Shape shape, Rect box) {
    const int32_t inset = shape_inset(shape, (Size){box.width, box.height}, 0);
    return (Rect){box.x + inset, box.y, box.width - 2 * inset, box.height};
}

/* A start for a side of this length, such that it shares some cells with an old side. */
static int32_t overlapping(int32_t old_start, int32_t old_length, int32_t length, int32_t shared,
                           Rng *rng) {
    shared = min32(shared, min32(old_length, length));
    return rng_between(rng, old_start + shared - length, old_start + old_length - shared);
}

/* A new shape whose core overlaps that of one of the room's parts, so that they surely fuse. */
static Placed random_part(const Cluster *room, const Recipe *recipe, Rng *rng) {
    const Rect old = room->cores[rng_below(rng, room->count)];
    const RoomKind *kind = recipe_pick_kind(recipe, rng);
    const Size size = random_size(kind->shape, kind->least, kind->most, rng);
    const Rect core = core_of(kind->shape, (Rect){0, 0, size.width, size.height});
    const int32_t x = overlapping(old.x, old.width, core.width, 2, rng) - core.x;
    const int32_t y = overlapping(old.y, old.height, core.height, 1, rng);
    return (Placed){{x, y, size.width, size.height}, kind->shape, NONE};
}

/* Whether two parts side by side would leave a neck, a notch or a step of just one cell. */
static bool makes_sliver(Rect a, Rect b) {
    const Rect both = rect_bounding(a, b);
    const int32_t shared_width = a.width + b.width - both.width;
    const int32_t shared_height = a.height + b.height - both.height;
    if (shared_width < -2 || shared_height < -2)
        return false;
    return (shared_width < 3 && shared_height < 2) || shared_width < 0 || shared_height < 0 ||
           abs32(a.x - b.x) == 1 || abs32(a.x + a.width - b.x - b.width) == 1;
}

static Drop judge(const Generator *generator, const Recipe *recipe, const Cluster *room, Rect box) {
    const Rect grown = rect_bounding(room->box, box);
    if (grown.width > recipe->fused_most.width || grown.height > recipe->fused_most.height ||
        !encloses(map_interior(recipe->map), box))
        return DROP_TOO_LARGE;
    if (bitmap_any(&generator->claimed, footprint(box, recipe->gap)))
        return DROP_TOO_CLOSE;
    /* Parts in line would only make a longer rectangle. */
    const Rect first = room->parts[0];
    if (encloses(room->box, box) || encloses(box, room->box) ||
        (box.y == first.y && box.height == first.height) ||
        (box.x == first.x && box.width == first.width))
        return DROP_NO_GAIN;
    for (int32_t i = 0; i < room->count; i++)
        if (makes_sliver(room->parts[i], box))
            return DROP_NO_GAIN;
    return DROP_FUSED;
}

static void grow(Generator *generator, const Recipe *recipe, Placed *placed) {
    Cluster room = {{placed->box}, {core_of(placed->shape, placed->box)}, 1, placed->box};
    /* With its own claim lifted, all that a new part can run into is another room. */
    bitmap_flip(&generator->claimed, footprint(placed->box, recipe->gap));
    for (int32_t drops = 0; drops < DROPS_A_ROOM && room.count < MOST_PARTS; drops++) {
        const Placed part = random_part(&room, recipe, &generator->rng);
        const Drop drop = judge(generator, recipe, &room, part.box);
        OBSERVE(generator, drop, part.box, part.shape, drop);
        if (drop != DROP_FUSED)
            continue;
        shape_paint(&generator->floor, part.shape, part.box);
        room.parts[room.count] = part.box;
        room.cores[room.count++] = core_of(part.shape, part.box);
        room.box = rect_bounding(room.box, part.box);
        placed->shape = SHAPE_IRREGULAR;
    }
    for (int32_t i = 0; i < room.count; i++)
        bitmap_fill(&generator->claimed, footprint(room.parts[i], recipe->gap));
}

int32_t layout_merge(Generator *generator, const Recipe *recipe) {
    const int32_t count = layout_scatter(generator, recipe);
    for (int32_t i = 0; count >= recipe->fewest && i < count; i++)
        grow(generator, recipe, &generator->placed.items[i]);
    bitmap_join_corners(&generator->floor);
    return count;
}
