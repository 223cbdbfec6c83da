/* What the view says of a step: where it ends, what it meets, and what it picks up. */
#include "game/common/grid_geometry.h"
#include "game/common/pack_slots.h"
#include "game/view/damage.h"

#include <stddef.h>

bool view_warden_would_heal(const View *view, const Sighting *monster) {
    return status_turns(&monster->statuses, KIND_WARDING) > 0 &&
           point_distance(view->at, monster->at) > 1 &&
           (!ground_is_in_room(view_spot(view, view->at).ground) ||
            !view_same_room(view, view->at, monster->at));
}

const Sighting *view_foe_ahead(const View *view, Direction direction) {
    const KindInfo *weapon = kind_info(view->hero.weapon.kind);
    const Point next = point_step(view->at, direction);
    const Sighting *foe = view_monster_at(view, next);
    if (foe || weapon->range < 2 || weapon->tags[TAG_SHOOTS] ||
        !spot_lets_shots_by(view_spot(view, next)))
        return foe;
    foe = view_monster_at(view, point_step(next, direction));
    if (!foe || foe->sensed || mood_is_unaware(foe->mood) || view_warden_would_heal(view, foe))
        return NULL;
    return foe;
}

bool view_can_enter(const View *view, Point at) {
    const Spot spot = view_spot(view, at);
    if (spot_is_solid(spot) || (spot.flags & SPOT_BOLTED))
        return false;
    return category_of(spot.fixture) != CATEGORY_LOCK ||
           hero_owns(&view->hero, kind_info(spot.fixture)->key);
}

/* An ally that is in the way has to take a step too. */
static Refusal check_step(const View *view, Point to) {
    const Sighting *ally = view_ally_at(view, to);
    if (view_has(view, TAG_ROOTED))
        return REFUSED_HELD;
    if (ally && (sighting_has(ally, TAG_ROOTED) || sighting_has(ally, TAG_HELPLESS)))
        return REFUSED_ALLY_STUCK;
    return ACCEPTED;
}

Refusal view_check_move(const View *view, Direction direction) {
    if ((uint32_t)direction >= DIRECTIONS)
        return REFUSED_BLOCKED;
    const Point to = point_step(view->at, direction);
    const Spot spot = view_spot(view, to);
    if (view_foe_ahead(view, direction) || spot_has_chest(spot))
        return ACCEPTED;
    if (view_can_enter(view, to))
        return check_step(view, to);
    return spot_is_solid(spot)         ? REFUSED_BLOCKED
           : spot.flags & SPOT_BOLTED  ? REFUSED_BOLTED
           : spot.fixture == KIND_GATE ? REFUSED_GATED
                                       : REFUSED_LOCKED;
}

static bool slides_on(const View *view, Point at) {
    return spot_is_slippery(view_spot(view, at)) && !view_has(view, TAG_SURE_FOOTED);
}

Point view_landing(const View *view, Point from, Direction direction) {
    Point at = point_step(from, direction);
    if (!slides_on(view, at))
        return at;
    const Point end = grid_landing(view->spots, from, direction);
    while (!point_equal(at, end) && !view_creature_at(view, point_step(at, direction)))
        at = point_step(at, direction);
    return at;
}

static bool is_fireproof(const View *view) {
    const Sources sources = sources_of_view(view);
    return is_immune(&sources, KIND_FIRE);
}

Kind view_hazard_at(const View *view, Point at) {
    const Spot spot = view_spot(view, at);
    if (spot_is_burning(spot) && !is_fireproof(view))
        return spot.haze;
    const Kind trap = spot_has_trap(spot)                 ? spot.fixture
                      : kind_has(spot.cover, TAG_FRAGILE) ? spot.cover
                                                          : KIND_NONE;
    return trap && !view_has(view, TAG_LIGHT_FOOTED) ? trap : KIND_NONE;
}

Point view_step_end(const View *view, Direction direction) {
    if (!view_can_enter(view, point_step(view->at, direction)) || view_foe_ahead(view, direction) ||
        view_has(view, TAG_ROOTED))
        return NOWHERE;
    return view_landing(view, view->at, direction);
}

bool view_can_step_clear(const View *view) {
    EACH_DIRECTION(way) {
        const Point end = view_step_end(view, way);
        if (!point_equal(end, NOWHERE) && !(view_spot(view, end).flags & SPOT_MARKED))
            return true;
    }
    return false;
}

Kind view_slide_hits(const View *view, Point from, Direction direction) {
    const Point next = point_step(from, direction);
    if (!slides_on(view, next))
        return KIND_NONE;
    const Point end = view_landing(view, from, direction);
    const Kind ahead = view_spot(view, point_step(end, direction)).fixture;
    const bool moving = point_equal(end, next) || spot_is_glassy(view_spot(view, end));
    return moving && (ahead == KIND_PIT || kind_has(ahead, TAG_KNOCKED)) ? ahead : KIND_NONE;
}

Point view_past_door(const View *view, Point door) {
    const bool upright = ground_is_wall(view_spot(view, point_step(door, WEST)).ground);
    return upright ? (Point){door.x, door.y + sign32(door.y - view->at.y)}
                   : (Point){door.x + sign32(door.x - view->at.x), door.y};
}

bool view_would_take(const View *view, Point at) {
    const Spot spot = view_spot(view, at);
    return spot.item.kind && !spot_is_solid(spot) && !(spot.flags & SPOT_DROPPED) &&
           pack_wants(&view->hero, spot.item) && pack_has_room(&view->hero, spot.item);
}

bool view_would_swap(const View *view) {
    const Item item = view_spot(view, view->at).item;
    return kind_is_gear(item.kind) && !pack_has_room(&view->hero, item);
}
