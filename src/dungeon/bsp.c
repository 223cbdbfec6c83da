/* Binary space partition: cut the map in two, and each part again, and put a room in each leaf.
 * Every cut also shares out the rooms, so that the leaves come to exactly the number wanted. */
#include "stages.h"

typedef struct {
    Generator *generator;
    Recipe recipe;
    Size leaf; /* the least that holds the footprint of any kind of room */
} Partition;

static Size least_leaf(const Recipe *recipe) {
    Size leaf = {0, 0};
    for (int32_t i = 0; i < recipe->kind_count; i++) {
        leaf.width = max32(leaf.width, recipe->kinds[i].least.width + recipe->gap);
        leaf.height = max32(leaf.height, recipe->kinds[i].least.height + recipe->gap);
    }
    return leaf;
}

static void place_room(Partition *partition, Rect leaf, int32_t split) {
    Generator *generator = partition->generator;
    Rng *rng = &generator->rng;
    const Size space = {leaf.width - partition->recipe.gap, leaf.height - partition->recipe.gap};
    const RoomKind *kind = recipe_pick_kind(&partition->recipe, rng);
    const Size size =
        kind_pick_size(kind, (Size){(space.width + 1) / 2, (space.height + 1) / 2}, space, rng);
    const int32_t x = leaf.x + rng_below(rng, space.width - size.width + 1);
    const int32_t y = leaf.y + rng_below(rng, space.height - size.height + 1);
    const Rect box = {x, y, size.width, size.height};
    OBSERVE(generator, drop, box, kind->shape, DROP_PLACED);
    shape_paint(&generator->floor, kind->shape, box);
    LIST_PUSH(generator->placed, (Placed){box, kind->shape, split});
}

/* Whether to cut from top to bottom: across the longer side as it looks on a screen, or by the
 * toss of a coin if neither is 1.25 times the other. `leaves` is how many fit each way. */
static bool cuts_upright(Rect area, Size leaves, Rng *rng) {
    const int32_t height = 2 * area.height;
    if (leaves.width < 2 || leaves.height < 2)
        return leaves.height < 2;
    if (4 * area.width >= 5 * height || 4 * height >= 5 * area.width)
        return area.width > height;
    return rng_below(rng, 2) == 0;
}

typedef struct {
    int32_t length, rooms;
} Share;

/* The first part of a side that is cut. It is a whole number of ranks or more, each `least` long
 * and holding `abreast` rooms. */
static Share first_share(Share whole, int32_t least, int32_t abreast, Rng *rng) {
    const int32_t cut = rng_between(rng, whole.length * 3 / 8, whole.length * 5 / 8);
    int32_t length = clamp32(cut, least, whole.length - least);
    if ((length / least + (whole.length - length) / least) * abreast < whole.rooms)
        length -= length % least;
    const int32_t fair = (whole.rooms * length + whole.length / 2) / whole.length;
    const int32_t fewest = max32(1, whole.rooms - (whole.length - length) / least * abreast);
    return (Share){length, clamp32(fair, fewest, min32(whole.rooms - 1, length / least * abreast))};
}

/* Returns the height of the cut, or NONE for a leaf. */
static int32_t divide(Partition *partition, Rect area, int32_t rooms, int32_t parent) {
    if (rooms == 1) {
        place_room(partition, area, parent);
        return NONE;
    }
    Generator *generator = partition->generator;
    const Size leaf = partition->leaf;
    const Size leaves = {area.width / leaf.width, area.height / leaf.height};
    Rect first = area;
    Rect second = area;
    Share share;
    if (cuts_upright(area, leaves, &generator->rng)) {
        share = first_share((Share){area.width, rooms}, leaf.width, leaves.height, &generator->rng);
        first.width = share.length;
        second.x += share.length;
        second.width -= share.length;
    } else {
        share =
            first_share((Share){area.height, rooms}, leaf.height, leaves.width, &generator->rng);
        first.height = share.length;
        second.y += share.length;
        second.height -= share.length;
    }
    OBSERVE(generator, split, first, second);

    const int32_t index = generator->splits.count++;
    const int32_t start = generator->placed.count;
    const int32_t one = divide(partition, first, share.rooms, index);
    const int32_t other = divide(partition, second, rooms - share.rooms, index);
    const int32_t height = max32(one, other) + 1;
    generator->splits.items[index] =
        (Split){start, start + share.rooms, start + rooms, parent, height, false};
    return height;
}

int32_t layout_bsp(Generator *generator, const Recipe *recipe) {
    Partition partition = {.generator = generator, .recipe = *recipe};
    int32_t capacity = 0;
    do {
        const Rect area = footprint(map_interior(recipe->map), partition.recipe.gap);
        partition.leaf = least_leaf(&partition.recipe);
        capacity = area.width / partition.leaf.width * (area.height / partition.leaf.height);
        if (capacity >= recipe->fewest) {
            const int32_t rooms = min32(capacity, recipe->rooms);
            LIST_RESERVE(generator->splits, rooms);
            divide(&partition, area, rooms, NONE);
            return rooms;
        }
    } while (recipe_squeeze(&partition.recipe));
    return capacity;
}

Split *split_between(const Generator *generator, int32_t room, int32_t other) {
    const int32_t leaf = generator->nodes.items[room].placed;
    const int32_t other_leaf = generator->nodes.items[other].placed;
    Split *split = &generator->splits.items[generator->placed.items[leaf].split];
    while (other_leaf < split->first || other_leaf >= split->end)
        split = &generator->splits.items[split->parent];
    return split;
}
