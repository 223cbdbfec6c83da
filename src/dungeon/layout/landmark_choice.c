/* Which landmarks one attempt has: the prefabs that it must have, and what else there is space for.
 */
#include "dungeon/prefab.h"
#include "layout.h"

enum { MOST_FOR_LANDMARKS = 64 }; /* percent of the map */
enum { ROUTE_ROOMS = 5 };         /* that are tried for, besides any side rooms */

static int32_t cells_taken(const Recipe *recipe) {
    int32_t cells = 0;
    for (int32_t i = 0; i < recipe->landmark_count; i++)
        cells += size_area(recipe->landmarks[i].space);
    return cells;
}

static bool add_landmark(Recipe *recipe, Landmark landmark, Rng *rng) {
    const int32_t before = recipe->landmark_count;
    recipe->landmark_count =
        rd_add_landmark(recipe->landmarks, before, landmark, whole_area(recipe), rng);
    return recipe->landmark_count > before;
}

/* It is turned only if it then leaves space to pass it. */
static Landmark landmark_for(const Recipe *recipe, const RdPrefab *prefab, Rng *rng) {
    const Rect passable = rect_grown(map_interior(recipe->map), -1);
    const bool turned = recipe->cells == RD_CELLS_SQUARE && has_flag(prefab, RD_PREFAB_TURN) &&
                        size_fits(size_swapped(rd_prefab_size(prefab), true),
                                  (Size){passable.width, passable.height}) &&
                        rng_below(rng, 2);
    return rd_prefab_landmark(prefab, turned, recipe->map, recipe->gap);
}

static bool add_required_prefabs(Recipe *recipe, const RdOptions *options, Rng *rng) {
    recipe->landmark_count = 0;
    for (int32_t i = 0; i < RD_MAX_PREFABS; i++)
        if (is_required(options->prefabs[i]) &&
            !add_landmark(recipe, landmark_for(recipe, options->prefabs[i], rng), rng))
            return false;
    return true;
}

/* How many more rooms could have had the space that the landmarks take. */
static int32_t rooms_displaced(const Recipe *recipe) {
    return max32(0, cells_taken(recipe) / CELLS_PER_ROOM - recipe->landmark_count);
}

/* Whatever is not required must leave two ordinary rooms, and a fair part of the map for them. */
static void add_if_spare(Recipe *recipe, Landmark landmark, Rng *rng) {
    const int32_t cells = cells_taken(recipe) + size_area(landmark.space);
    if (recipe->landmark_count + 3 <= recipe->rooms &&
        cells <= size_area(recipe->map) / 100 * MOST_FOR_LANDMARKS)
        add_landmark(recipe, landmark, rng);
}

bool rd_choose_landmarks(Recipe *recipe, const RdOptions *options, int32_t attempt,
                         int32_t attempts, Rng *rng) {
    if (!add_required_prefabs(recipe, options, rng)) {
        recipe->gap = TIGHT_GAP;
        if (!add_required_prefabs(recipe, options, rng))
            return false;
    }
    /* As attempts fail, halls and galleries are given up first, and then the optional prefabs. */
    for (int32_t i = 0; i < RD_MAX_PREFABS && attempt <= attempts / 2; i++)
        if (options->prefabs[i] && !is_required(options->prefabs[i]))
            add_if_spare(recipe, landmark_for(recipe, options->prefabs[i], rng), rng);
    if (attempt > attempts / 16)
        recipe->mix.halls = recipe->mix.galleries = 0;
    Landmark rolled[MOST_ROLLED];
    const int32_t count = rd_roll_landmarks(recipe, whole_area(recipe), rolled, rng);
    for (int32_t i = 0; i < count; i++)
        add_if_spare(recipe, rolled[i], rng);
    if (options->rooms == 0 && options->layout != RD_LAYOUT_BSP) /* which fits rooms to leaves */
        recipe->rooms = max32(recipe->rooms - rooms_displaced(recipe),
                              max32(recipe->fewest, recipe->landmark_count));
    if (options->rooms == 0 && options->side_rooms > 0) /* as many of these as will fit */
        recipe->rooms = max32(recipe->rooms, options->side_rooms + ROUTE_ROOMS);
    return true;
}
