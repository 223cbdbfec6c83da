/* Binary space partition: cut the map in two, and each part again, and put a room in each leaf.
 * Every cut also shares out the rooms, so that the leaves come to exactly the number wanted. */
#include "stages.h"

typedef struct {
    Generator *generator;
    Recipe recipe;
    Size leaf; /* the least that holds the footprint of any kind of room */
} Partition;

static Size least_leaf(const Recipe *recipe) {
    Size leaf = {1, 1};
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
    const Size most = size_smaller(kind->most, space);
    /* Rooms that fill over half their leaf look settled, and face their neighbours. */
    const Size half = size_smaller(
        (Size){(space.width + 1) / 2, (space.height + 1) / 2},
        (Size){(kind->least.width + most.width) / 2, (kind->least.height + most.height) / 2});
    const Size size = random_size(kind->shape, size_larger(kind->least, half), most, rng);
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
    const bool wide = 4 * area.width >= 5 * height;
    const bool tall = 4 * height >= 5 * area.width;
    if ((leaves.width < 2) | (leaves.height < 2) | wide | tall)
        return (leaves.height < 2) | ((leaves.width >= 2) & wide);
    return rng_below(rng, 2) == 0;
}

typedef struct {
    int32_t length, rooms;
} Share;

/* The first part of a side that is cut, and its share of the rooms. Leaves are at least `least`
 * long, and stand in ranks of `abreast`. */
static inline Share first_share(Share whole, int32_t least, int32_t abreast, Rng *rng) {
    const int32_t cut = rng_between(rng, whole.length * 3 / 8, whole.length * 5 / 8);
    int32_t length = clamp32(cut, least, whole.length - least);
    const int32_t holds = length / least * abreast;
    int32_t rest_holds = (whole.length - length) / least * abreast;
    if (holds + rest_holds < whole.rooms) { /* the cut has cost a rank of leaves that is needed */
        length -= length % least;
        rest_holds += abreast;
    }
    const int32_t fair = (whole.rooms * length + whole.length / 2) / whole.length;
    return (Share){
        length, clamp32(fair, max32(1, whole.rooms - rest_holds), min32(whole.rooms - 1, holds))};
}

static void divide(Partition *partition, Rect area, int32_t rooms, int32_t index, int32_t parent);

static inline void fill(Partition *partition, Rect area, int32_t rooms, int32_t index,
                        int32_t parent) {
    if (rooms == 1)
        place_room(partition, area, parent);
    else
        divide(partition, area, rooms, index, parent);
}

/* Cuts an area into `rooms` leaves, which is at least two, and lists its cut at `index`. */
static void divide(Partition *partition, Rect area, int32_t rooms, int32_t index, int32_t parent) {
    Generator *generator = partition->generator;
    const Size leaf = partition->leaf;
    const Size leaves = {area.width / leaf.width, area.height / leaf.height};
    const bool upright = cuts_upright(area, leaves, &generator->rng);
    const Share whole = {upright ? area.width : area.height, rooms};
    const Share share = first_share(whole, upright ? leaf.width : leaf.height,
                                    upright ? leaves.height : leaves.width, &generator->rng);
    const Size cut = {share.length * upright, share.length * !upright};
    const Rect second = {area.x + cut.width, area.y + cut.height, area.width - cut.width,
                         area.height - cut.height};
    const Rect first = {area.x, area.y, upright ? cut.width : area.width,
                        upright ? area.height : cut.height};
    OBSERVE(generator, split, first, second);

    const int32_t start = generator->placed.count;
    const int32_t rest = rooms - share.rooms;
    generator->splits.items[index] =
        (Split){start, start + share.rooms, start + rooms, parent, false};
    fill(partition, first, share.rooms, index - rest, index);
    fill(partition, second, rest, index - 1, index);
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
            generator->splits.count = rooms - 1;
            fill(&partition, area, rooms, rooms - 2, NONE);
            return rooms;
        }
    } while (recipe_squeeze(&partition.recipe));
    return capacity;
}

/* The cut itself if the leaf lies under it, or else its parent. */
static inline int32_t climb(const Split *splits, int32_t split, int32_t leaf) {
    const Split *at = &splits[split];
    const bool under = (uint32_t)(leaf - at->first) < (uint32_t)(at->end - at->first);
    return split + (at->parent - split) * !under;
}

int32_t split_between(const Generator *generator, const int32_t rooms[2]) {
    const Split *splits = generator->splits.items;
    const int32_t leaf = generator->nodes.items[rooms[1]].placed;
    int32_t split = generator->placed.items[generator->nodes.items[rooms[0]].placed].split;
    /* Three steps are usually enough, and cheaper than a loop whose end is hard to foresee. */
    do
        split = climb(splits, climb(splits, climb(splits, split, leaf), leaf), leaf);
    while (climb(splits, split, leaf) != split);
    return split;
}
