/* Merge: scatter small rooms, then drop more shapes over each, which fuse into an irregular room.
 * A shape that would come close to a second room is forgotten, so the count of rooms holds. */
#include "dungeon/shapes.h"

#include "stages.h"

enum { MOST_PARTS = 4, DROPS_A_ROOM = 24 };

typedef struct {
    Placed parts[MOST_PARTS];
    int32_t count;
    Rect box; /* bounds them all */
} Cluster;

static bool encloses(Rect outer, Rect inner) {
    const Rect both = rect_bounding(outer, inner);
    return both.width == outer.width && both.height == outer.height;
}

/* A cell of the floor of a shape, counted from the corner of its box. */
static Point random_cell(Shape shape, Size size, Rng *rng) {
    const int32_t y = rng_below(rng, size.height);
    const int32_t inset = shape_inset(shape, size, y);
    return (Point){rng_between(rng, inset, size.width - 1 - inset), y};
}

/* Lays a random cell of a new shape on a random cell of the room, so that they surely fuse. */
static Placed random_part(const Cluster *room, const Recipe *recipe, Rng *rng) {
    const Placed *old = &room->parts[rng_below(rng, room->count)];
    const RoomKind *kind = recipe_pick_kind(recipe, rng);
    const Size size = kind_pick_size(kind, kind->least, kind->most, rng);
    const Point under = random_cell(old->shape, (Size){old->box.width, old->box.height}, rng);
    const Point over = random_cell(kind->shape, size, rng);
    const Rect box = {old->box.x + under.x - over.x, old->box.y + under.y - over.y, size.width,
                      size.height};
    return (Placed){box, kind->shape, NONE};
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
    const Rect first = room->parts[0].box;
    if (encloses(room->box, box) || encloses(box, room->box) ||
        (box.y == first.y && box.height == first.height) ||
        (box.x == first.x && box.width == first.width))
        return DROP_NO_GAIN;
    for (int32_t i = 0; i < room->count; i++)
        if (makes_sliver(room->parts[i].box, box))
            return DROP_NO_GAIN;
    return DROP_FUSED;
}

static void grow(Generator *generator, const Recipe *recipe, Placed *placed) {
    Cluster room = {.parts = {*placed}, .count = 1, .box = placed->box};
    /* With its own claim lifted, all that a new part can run into is another room. */
    bitmap_flip(&generator->claimed, footprint(placed->box, recipe->gap));
    for (int32_t drops = 0; drops < DROPS_A_ROOM && room.count < MOST_PARTS; drops++) {
        const Placed part = random_part(&room, recipe, &generator->rng);
        const Drop drop = judge(generator, recipe, &room, part.box);
        OBSERVE(generator, drop, part.box, part.shape, drop);
        if (drop != DROP_FUSED)
            continue;
        shape_paint(&generator->floor, part.shape, part.box);
        room.parts[room.count++] = part;
        room.box = rect_bounding(room.box, part.box);
        placed->shape = SHAPE_IRREGULAR;
    }
    for (int32_t i = 0; i < room.count; i++)
        bitmap_fill(&generator->claimed, footprint(room.parts[i].box, recipe->gap));
}

int32_t layout_merge(Generator *generator, const Recipe *recipe) {
    const int32_t count = layout_scatter(generator, recipe);
    for (int32_t i = 0; count >= recipe->fewest && i < count; i++)
        grow(generator, recipe, &generator->placed.items[i]);
    bitmap_join_corners(&generator->floor);
    return count;
}
