/* Scatter: drop rooms at random, and forget each that lands too close to another. */
#include "layout.h"

/* After this many misses in a row, the map counts as full. */
enum { PATIENCE = 400 };

/* Closets come last, and fill the gaps. A room that has missed this often becomes one too. */
enum { MISSES_BEFORE_CLOSET = 40 };

static bool drop_room(RdGenerator *generator, const Recipe *recipe, RdShape shape, Size size) {
    Rng *rng = &generator->rng;
    const Rect space = map_interior(recipe->map);
    const int32_t x = space.x + rng_below(rng, space.width - size.width + 1);
    const int32_t y = space.y + rng_below(rng, space.height - size.height + 1);
    const Rect box = {x, y, size.width, size.height};
    if (is_crowded(generator, recipe, box)) {
        OBSERVE(generator, drop, box, NULL, RD_DROP_TOO_CLOSE);
        return false;
    }
    const RdMask mask = rd_shape_mask(generator, shape, size);
    rd_place_room(generator, &mask, (Point){x, y}, shape);
    set_claimed(generator, recipe, box, true);
    return true;
}

/* Gives each landmark a part of the area to itself, so that none can crowd another out. */
static void drop_landmarks(RdGenerator *generator, const Recipe *recipe, Landmarks landmarks,
                           Rect area) {
    Cut cut;
    if (landmarks.count == 1) {
        rd_place_landmark(generator, landmarks.items, area, recipe->gap);
        set_claimed(generator, recipe, generator->placements[generator->placement_count - 1].box,
                    true);
    } else if (landmarks.count > 1 &&
               rd_cut_round_landmarks(landmarks, area, landmarks.count, (Size){0, 0}, recipe->cells,
                                      &generator->rng, &cut)) {
        drop_landmarks(generator, recipe, landmarks_before(landmarks, cut.landmarks),
                       first_part(area, cut));
        drop_landmarks(generator, recipe, landmarks_from(landmarks, cut.landmarks),
                       second_part(area, cut));
    }
}

/* The recipe's own landmarks serve for one district. A large map has many more. */
static void drop_more_landmarks(RdGenerator *generator, const Recipe *recipe) {
    for (int32_t district = 1; district < size_area(recipe->map) / DISTRICT; district++) {
        Landmark rolled[MOST_ROLLED];
        const int32_t count =
            rd_roll_landmarks(recipe, whole_area(recipe), rolled, &generator->rng);
        for (int32_t i = 0; i < count && generator->placement_count < recipe->rooms / 3; i++)
            drop_room(generator, recipe, rolled[i].shape, rolled[i].floor);
    }
}

/* Drops rooms until there are so many in all, or too many have missed in a row. */
static void drop_rooms(RdGenerator *generator, const Recipe *recipe, int32_t rooms, bool closets,
                       int32_t patience) {
    Rng *rng = &generator->rng;
    for (int32_t misses = 0; generator->placement_count < rooms && misses < patience;) {
        const RoomKind kind = closets ? rd_closet_kind(recipe, rng) : *random_kind(recipe, rng);
        const Size size = rd_random_size(&kind, kind.least, kind.most, rng);
        misses = drop_room(generator, recipe, kind.shape, size) ? 0 : misses + 1;
    }
}

int32_t rd_layout_scatter(RdGenerator *generator, const Recipe *recipe) {
    RESERVE_ZEROED(generator, generator->scratch, size_area(footprints_size(recipe)));
    drop_landmarks(generator, recipe, landmarks_of(recipe), whole_area(recipe));
    drop_more_landmarks(generator, recipe);
    if (recipe->mix.closets == 0) {
        drop_rooms(generator, recipe, recipe->rooms, false, PATIENCE);
    } else {
        const int32_t closets =
            (recipe->rooms * recipe->mix.closets + rng_below(&generator->rng, 100)) / 100;
        drop_rooms(generator, recipe, recipe->rooms - closets, false,
                   MISSES_BEFORE_CLOSET + min32(recipe->rooms, PATIENCE));
        drop_rooms(generator, recipe, recipe->rooms, true,
                   generator->placement_count < recipe->fewest ? PATIENCE : MISSES_BEFORE_CLOSET);
    }
    return generator->placement_count;
}
