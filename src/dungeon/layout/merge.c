/* Merge: scatter small rooms, then drop more shapes over each, which fuse into an irregular room.
 * A shape that would come close to a second room is forgotten, so the count of rooms holds. */
#include "layout.h"

enum { MOST_PARTS = 4, DROPS_A_ROOM = 14 };

/* The boxes of the shapes that make up one room. */
typedef struct {
    Rect parts[MOST_PARTS];
    int32_t count;
    Rect box; /* bounds them all */
} Cluster;

/* A start for a side of this length, such that it shares some cells with an old side. */
static int32_t overlapping(int32_t old_start, int32_t old_length, int32_t length, int32_t shared,
                           Rng *rng) {
    shared = min32(shared, min32(old_length, length));
    return rng_between(rng, old_start + shared - length, old_start + old_length - shared);
}

/* A box for a new part, which overlaps that of an old one. */
static Rect random_box(const Cluster *room, const RoomKind *kind, Rng *rng) {
    const Rect old = room->parts[rng_below(rng, room->count)];
    const Size size = rd_random_size(kind, kind->least, kind->most, rng);
    const int32_t x = overlapping(old.x, old.width, size.width, 2, rng);
    const int32_t y = overlapping(old.y, old.height, size.height, 2 / stretch_of(kind->cells), rng);
    return (Rect){x, y, size.width, size.height};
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

static RdDrop judge_box(const RdGenerator *generator, const Recipe *recipe, const Cluster *room,
                        Rect box) {
    const Rect grown = rect_bounding(room->box, box);
    if (grown.width > recipe->fused_most.width || grown.height > recipe->fused_most.height ||
        !rect_encloses(map_interior(recipe->map), box))
        return RD_DROP_TOO_LARGE;
    if (is_crowded(generator, recipe, box))
        return RD_DROP_TOO_CLOSE;
    /* Parts in line would only make a longer rectangle. */
    const Rect first = room->parts[0];
    if (rect_encloses(room->box, box) || rect_encloses(box, room->box) ||
        (box.y == first.y && box.height == first.height) ||
        (box.x == first.x && box.width == first.width))
        return RD_DROP_NO_GAIN;
    for (int32_t i = 0; i < room->count; i++)
        if (makes_sliver(room->parts[i], box) ||
            (recipe->cells == RD_CELLS_SQUARE &&
             makes_sliver(rect_swapped(room->parts[i], true), rect_swapped(box, true))))
            return RD_DROP_NO_GAIN;
    return RD_DROP_FUSED;
}

/* Boxes can overlap where their shapes do not, or in just one cell. */
static bool overlaps_floor(const RdLevel *level, const RdMask *mask, Rect box) {
    int32_t shared = 0;
    for (int32_t y = 0; y < box.height; y++)
        for (int32_t x = 0; x < box.width; x++)
            if (rd_tile_at(level, (Point){box.x + x, box.y + y}) == RD_TILE_FLOOR &&
                mask->cells[y * box.width + x] == RD_TILE_FLOOR && ++shared == min32(2, box.width))
                return true;
    return false;
}

static void drop_part(RdGenerator *generator, const Recipe *recipe, Cluster *room) {
    const RoomKind *kind = random_kind(recipe, &generator->rng);
    const Rect box = random_box(room, kind, &generator->rng);
    const RdDrop drop = judge_box(generator, recipe, room, box);
    if (drop != RD_DROP_FUSED) {
        OBSERVE(generator, drop, box, NULL, drop);
        return;
    }
    const RdMask mask = rd_shape_mask(generator, kind->shape, (Size){box.width, box.height});
    if (!overlaps_floor(&generator->level, &mask, box)) {
        OBSERVE(generator, drop, box, NULL, RD_DROP_NO_GAIN);
        return;
    }
    rd_fuse_mask(&generator->level, &mask, (Point){box.x, box.y});
    room->parts[room->count++] = box;
    room->box = rect_bounding(room->box, box);
    OBSERVE(generator, drop, box, &mask, RD_DROP_FUSED);
}

static void grow(RdGenerator *generator, const Recipe *recipe, Placement *placement) {
    Cluster room = {{placement->box}, 1, placement->box};
    /* With its own claim lifted, all that a new part can run into is another room. */
    set_claimed(generator, recipe, placement->box, false);
    for (int32_t drops = 0; drops < DROPS_A_ROOM && room.count < MOST_PARTS; drops++)
        drop_part(generator, recipe, &room);
    for (int32_t i = 0; i < room.count; i++)
        set_claimed(generator, recipe, room.parts[i], true);
    if (room.count > 1) {
        placement->shape = RD_SHAPE_IRREGULAR;
        rd_join_corners(generator->level.tiles, recipe->map, room.box);
    }
}

int32_t rd_layout_merge(RdGenerator *generator, const Recipe *recipe) {
    const int32_t count = rd_layout_scatter(generator, recipe);
    for (int32_t i = recipe->landmark_count; count >= recipe->fewest && i < count; i++)
        grow(generator, recipe, &generator->placements[i]);
    return count;
}
