#include "game/view/bonuses.h"

#include "game/common/grid_geometry.h"

static bool is_unseen(Spot here) {
    return (ground_is_in_room(here.ground) && here.light == 0) || kind_has(here.haze, TAG_OPAQUE) ||
           kind_has(here.cover, TAG_OPAQUE);
}

static bool is_crowded(const View *view) {
    int32_t beside = 0;
    for (int32_t i = 0; i < view->sighting_count; i++)
        beside += point_distance(view->sightings[i].at, view->at) == 1;
    return beside >= 2;
}

static bool is_backed(const View *view, const Sighting *monster) {
    const Spot behind = view_spot(view, cell_behind(view, monster->at));
    return behind.ground != GROUND_UNKNOWN && !spot_lets_shots_by(behind);
}

static bool holds(const View *view, Circumstance when, const Sighting *monster) {
    switch (when) {
    case WHEN_ALWAYS:
        return true;
    case WHEN_IN_DEAD_END:
        return view->ways_out == 1;
    case WHEN_IN_SEEP:
        return view_spot(view, view->at).flags & SPOT_SEEP;
    case WHEN_UNSEEN:
        return is_unseen(view_spot(view, view->at));
    case WHEN_BY_FIRE:
        return grid_has(view->spots, rect_around(view->at, 1), spot_is_burning);
    case WHEN_CROWDED:
        return is_crowded(view);
    case WHEN_FOE_PINNED:
        return monster &&
               (sighting_has(monster, TAG_HELPLESS) || sighting_has(monster, TAG_ROOTED));
    case WHEN_FOE_SLIPPING:
        return monster && kind_has(view_spot(view, monster->at).cover, TAG_SLIPPERY);
    case WHEN_FOE_BACKED:
        return monster && is_backed(view, monster);
    default:
        return false;
    }
}

Bonus bonuses_sum(const View *view, const Sources *sources, const Sighting *monster) {
    Bonus sum = {0};
    for (int32_t i = 0; i < sources->count; i++) {
        const Bonus bonus = kind_info(sources->kinds[i])->bonus;
        if (bonus.when && holds(view, bonus.when, monster)) {
            sum.more += bonus.more;
            sum.surprises |= bonus.surprises;
        }
    }
    return sum;
}

int32_t view_bonus_of(const View *view, Kind source) {
    return bonuses_sum(view, &(Sources){1, {(KindId)source}}, NULL).more;
}
