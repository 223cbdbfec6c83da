/* Scatter: drop rooms at random, and forget each that lands too close to another. */
#include "layout.h"

/* After this many misses in a row, the map counts as full. */
enum { PATIENCE = 400 };

static bool drop_room(RdGenerator *generator, const Recipe *recipe) {
    Rng *rng = &generator->rng;
    const RoomKind *kind = random_kind(recipe, rng);
    const Size size = rd_random_size(kind->shape, kind->least, kind->most, rng);
    const Rect space = map_interior(recipe->map);
    const int32_t x = space.x + rng_below(rng, space.width - size.width + 1);
    const int32_t y = space.y + rng_below(rng, space.height - size.height + 1);
    const Rect box = {x, y, size.width, size.height};
    if (is_crowded(generator, recipe, box)) {
        OBSERVE(generator, drop, box, NULL, RD_DROP_TOO_CLOSE);
        return false;
    }
    const RdMask mask = rd_shape_mask(generator, kind->shape, size);
    rd_place_room(generator, &mask, (Point){x, y}, kind->shape);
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
    } else if (landmarks.count > 1 && rd_cut_round_landmarks(landmarks, area, landmarks.count,
                                                             (Size){0, 0}, &generator->rng, &cut)) {
        drop_landmarks(generator, recipe, landmarks_before(landmarks, cut.landmarks),
                       first_part(area, cut));
        drop_landmarks(generator, recipe, landmarks_from(landmarks, cut.landmarks),
                       second_part(area, cut));
    }
}

int32_t rd_layout_scatter(RdGenerator *generator, const Recipe *recipe) {
    RESERVE_ZEROED(generator, generator->marks, size_area(marks_size(recipe)));
    drop_landmarks(generator, recipe, landmarks_of(recipe), whole_area(recipe));
    int32_t misses = 0;
    while (generator->placement_count < recipe->rooms && misses < PATIENCE)
        misses = drop_room(generator, recipe) ? 0 : misses + 1;
    return generator->placement_count;
}
