/* Binary space partition: cut the map in two, and each part again, and put a room in each leaf.
 * Every cut also shares out the rooms, so that the leaves come to exactly the number wanted. */
#include "layout.h"

typedef struct {
    RdGenerator *generator;
    Recipe recipe;
    Size leaf; /* the least that holds the footprint of some kind of room */
} Partition;

static const RoomKind *smallest_kind(const Recipe *recipe) {
    const RoomKind *smallest = recipe->kinds;
    for (int32_t i = 1; i < recipe->kind_count; i++)
        if (size_area(recipe->kinds[i].least) < size_area(smallest->least))
            smallest = &recipe->kinds[i];
    return smallest;
}

static Size least_leaf(const Recipe *recipe) {
    const Size least = smallest_kind(recipe)->least;
    return (Size){least.width + recipe->gap, least.height + recipe->gap};
}

static RoomKind kind_for(const Recipe *recipe, Size space, Rng *rng) {
    const RoomKind kind = rng_percent(rng, recipe->mix.closets) ? rd_closet_kind(recipe, rng)
                                                                : *random_kind(recipe, rng);
    return size_fits(kind.least, space) ? kind : *smallest_kind(recipe);
}

static void place_room(Partition *partition, Rect leaf) {
    RdGenerator *generator = partition->generator;
    Rng *rng = &generator->rng;
    const Size space = {leaf.width - partition->recipe.gap, leaf.height - partition->recipe.gap};
    const RoomKind chosen = kind_for(&partition->recipe, space, rng), *kind = &chosen;
    const Size most = size_smaller(kind->most, space);
    /* Rooms that fill over half their leaf look settled, and face their neighbours. */
    const Size half = size_smaller(
        (Size){(space.width + 1) / 2, (space.height + 1) / 2},
        (Size){(kind->least.width + most.width) / 2, (kind->least.height + most.height) / 2});
    const Size size = rd_random_size(kind, size_larger(kind->least, half), most, rng);
    const int32_t x = leaf.x + rng_below(rng, space.width - size.width + 1);
    const int32_t y = leaf.y + rng_below(rng, space.height - size.height + 1);
    const RdMask mask = rd_shape_mask(generator, kind->shape, size);
    rd_place_room(generator, &mask, (Point){x, y}, kind->shape);
}

/* Whether to cut from top to bottom: across the longer side as it looks when drawn, or by the
 * toss of a coin if neither is 1.25 times the other. `leaves` is how many fit each way. */
static bool cuts_upright(Rect area, Size leaves, RdCells cells, Rng *rng) {
    if (leaves.width < 2 || leaves.height < 2)
        return leaves.height < 2;
    const int32_t height = stretch_of(cells) * area.height;
    if (4 * area.width >= 5 * height)
        return true;
    if (4 * height >= 5 * area.width)
        return false;
    return rng_below(rng, 2) == 0;
}

typedef struct {
    int32_t length, rooms;
} Share;

/* The first part of a side that is cut, and its share of the rooms. Leaves are at least `least`
 * long, and stand in ranks of `abreast`. */
static Share first_share(Share whole, int32_t least, int32_t abreast, Rng *rng) {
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

static int32_t capacity_of(Rect area, Size leaf) {
    return area.width / leaf.width * (area.height / leaf.height);
}

static Cut plain_cut(Rect area, int32_t rooms, Size leaf, RdCells cells, Rng *rng) {
    const Size leaves = {area.width / leaf.width, area.height / leaf.height};
    const bool upright = cuts_upright(area, leaves, cells, rng);
    const Share whole = {upright ? area.width : area.height, rooms};
    const Share share = first_share(whole, upright ? leaf.width : leaf.height,
                                    upright ? leaves.height : leaves.width, rng);
    return (Cut){upright, share.length, share.rooms, .landmarks = 0};
}

/* Lists the split between the rooms placed from `first` on, and those from `middle` on. A part with
 * n rooms has n - 1 splits, of which its own came last. */
static void list_split(RdGenerator *generator, int32_t first, int32_t middle) {
    const int32_t end = generator->placement_count, index = generator->split_count;
    APPEND(generator, generator->splits, generator->split_count,
           (Split){first, middle, end, RD_NONE, false});
    if (middle - first == 1)
        generator->placements[first].split = index;
    else
        generator->splits[index - (end - middle)].parent = index;
    if (end - middle == 1)
        generator->placements[middle].split = index;
    else
        generator->splits[index - 1].parent = index;
}

typedef struct {
    Rect area;
    int32_t rooms; /* landmarks included */
    Landmarks landmarks;
    bool rolled; /* for halls and galleries, as a part of some district */
} Part;

/* On a large map, each part that is about a district gets landmarks of its own. */
static Landmarks district_landmarks(const Partition *partition, Part part, Landmark *list) {
    Rng *rng = &partition->generator->rng;
    Landmark rolled[MOST_ROLLED];
    const int32_t wanted = rd_roll_landmarks(&partition->recipe, part.area, rolled, rng);
    int32_t count = 0;
    for (int32_t i = 0; i < wanted && count + 3 <= part.rooms; i++)
        count = rd_add_landmark(list, count, rolled[i], part.area, rng);
    return (Landmarks){list, count};
}

/* Cuts an area into leaves, and puts a room in each. Returns how many, which is fewer than were
 * wanted only where landmarks are in the way. */
static int32_t divide(Partition *partition, Part whole) {
    RdGenerator *generator = partition->generator;
    const Rect area = whole.area;
    Landmark own[MOST_ROLLED];
    if (!whole.rolled && area.width * area.height < DISTRICT * 3 / 2) {
        whole.rolled = true;
        if (whole.landmarks.count == 0)
            whole.landmarks = district_landmarks(partition, whole, own);
    }
    Cut cut;
    if (whole.landmarks.count == 0) {
        whole.rooms = min32(whole.rooms, capacity_of(area, partition->leaf));
        if (whole.rooms == 1) {
            place_room(partition, area);
            return 1;
        }
        cut =
            plain_cut(area, whole.rooms, partition->leaf, partition->recipe.cells, &generator->rng);
    } else if (whole.rooms == 1 ||
               !rd_cut_round_landmarks(whole.landmarks, area, whole.rooms, partition->leaf,
                                       partition->recipe.cells, &generator->rng, &cut)) {
        rd_place_landmark(generator, whole.landmarks.items, area, partition->recipe.gap);
        return 1;
    }
    const Part first = {first_part(area, cut), cut.rooms,
                        landmarks_before(whole.landmarks, cut.landmarks), whole.rolled};
    const Part second = {second_part(area, cut), whole.rooms - cut.rooms,
                         landmarks_from(whole.landmarks, cut.landmarks), whole.rolled};
    OBSERVE(generator, split, first.area, second.area);

    /* The part with more landmarks goes first, and the other makes up for what it cannot hold. */
    const bool in_order = first.landmarks.count >= second.landmarks.count;
    const int32_t start = generator->placement_count;
    const int32_t placed = divide(partition, in_order ? first : second);
    Part other = in_order ? second : first;
    other.rooms = whole.rooms - placed;
    divide(partition, other);
    list_split(generator, start, start + placed);
    return generator->placement_count - start;
}

int32_t rd_layout_bsp(RdGenerator *generator, const Recipe *recipe) {
    Partition partition = {.generator = generator, .recipe = *recipe};
    int32_t capacity = 0;
    do {
        const Rect area = whole_area(&partition.recipe);
        partition.leaf = least_leaf(&partition.recipe);
        capacity = max32(capacity_of(area, partition.leaf), recipe->landmark_count);
        if (capacity >= recipe->fewest)
            return divide(&partition, (Part){area, recipe->rooms, landmarks_of(&partition.recipe),
                                             .rolled = size_area(recipe->map) < 2 * DISTRICT});
    } while (rd_recipe_squeeze(&partition.recipe));
    return capacity;
}

/* Climbs from one room's leaf until the other's lies under the split too. */
int32_t rd_split_between(const RdGenerator *generator, const int32_t rooms[2]) {
    const Split *splits = generator->splits;
    const int32_t other_leaf = generator->room_states[rooms[1]].placement;
    int32_t split = generator->placements[generator->room_states[rooms[0]].placement].split;
    while (other_leaf < splits[split].first || other_leaf >= splits[split].end)
        split = splits[split].parent;
    return split;
}
