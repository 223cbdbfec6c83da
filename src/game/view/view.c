/* Questions that the view alone can answer. */
#include "game/common/grid_geometry.h"
#include "game/common/hero.h"
#include "game/common/verb_shapes.h"

#include <stddef.h>

bool view_is_in_fight(const View *view) {
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (!view->sightings[i].sensed && !mood_is_unaware(view->sightings[i].mood))
            return true;
    return view->sees_marks;
}

const Sighting *view_foe_ahead(const View *view, Direction direction) {
    const KindInfo *weapon = kind_info(view->hero.weapon.kind);
    const Point next = point_step(view->at, direction);
    const Sighting *foe = view_monster_at(view, next);
    if (foe || weapon->range < 2 || weapon->tags[TAG_SHOOTS] ||
        !spot_lets_shots_by(view_spot(view, next)))
        return foe;
    foe = view_monster_at(view, point_step(next, direction));
    return foe && !foe->sensed && !mood_is_unaware(foe->mood) ? foe : NULL;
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

Kind view_hazard_at(const View *view, Point at) {
    const Spot spot = view_spot(view, at);
    if (spot_is_burning(spot))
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

/* A known trap shows over its bait, since it is the one that must not be walked onto. */
Kind spot_uppermost(Spot spot) {
    const bool door = ground_is_door(spot.ground), stairs = spot.ground == GROUND_STAIRS;
    if (spot_is_burning(spot) || (spot.haze && !door && !stairs))
        return spot.haze;
    if (stairs)
        return KIND_NONE;
    if (door || (spot.item.kind && !spot_has_trap(spot)))
        return spot.item.kind;
    if (spot.fixture)
        return spot.fixture;
    return (spot.flags & SPOT_SEEP) && !spot_is_glassy(spot) ? KIND_SEEP : spot.cover;
}

Kind view_uppermost(const View *view, Point at) {
    const Sighting *monster = view_creature_at(view, at);
    if (monster || point_equal(at, view->at))
        return monster ? monster->kind : KIND_PLAYER;
    return spot_uppermost(view_spot(view, at));
}

void flight_between(const View *view, Point from, Point to, Flight *flight) {
    grid_path(view->spots, from, to, true, flight);
    flight->blast_count = 0;
}

static bool sees_monster_at(const View *view, Point at) {
    const Sighting *monster = view_monster_at(view, at);
    return monster && !monster->sensed;
}

static bool has_target(const View *view, Point at) {
    return sees_monster_at(view, at) || spot_knocked(view_spot(view, at));
}

static Refusal aim_weapon(const View *view, const KindInfo *weapon, Point target, Flight *flight) {
    const bool visible = view_spot(view, target).flags & SPOT_VISIBLE;
    const bool shoots = weapon->tags[TAG_SHOOTS] && point_distance(view->at, target) > 1;
    const bool clear = grid_path(view->spots, view->at, target, shoots, flight);
    if (flight->length > weapon->range)
        return REFUSED_OUT_OF_RANGE;
    if (!clear && !(visible && shoots && sees_monster_at(view, target)))
        return visible ? REFUSED_BLOCKED : REFUSED_OUT_OF_SIGHT;
    for (int32_t i = 0; i < flight->length; i++)
        if (sees_monster_at(view, flight->path[i]))
            flight->length = i + 1;
    const Point end = flight->path[flight->length - 1];
    flight->blast[flight->blast_count++] = end;
    if (shoots)
        return view->hero.reloading ? REFUSED_RELOADING : ACCEPTED;
    return has_target(view, end) ? ACCEPTED : REFUSED_NO_TARGET;
}

static bool is_diggable(const View *view, Point wall) {
    return ground_is_wall(view_spot(view, wall).ground) && point_manhattan(view->at, wall) == 1 &&
           ground_is_in_room(view_spot(view, view->at).ground);
}

/* Thrown things arc over whatever stands between, so they need only a target in sight. */
static Refusal aim_item(const View *view, Kind kind, Point target, Flight *flight) {
    const KindInfo *item = kind_info(kind);
    const Spot spot = view_spot(view, target);
    grid_path(view->spots, view->at, target, false, flight);
    if (!(spot.flags & SPOT_VISIBLE))
        return REFUSED_OUT_OF_SIGHT;
    if (point_distance(view->at, target) > aimed_range(&view->hero, kind))
        return REFUSED_OUT_OF_RANGE;
    if (item->aim == AIM_WALL && !(item->tags[TAG_VERSATILE] && sees_monster_at(view, target)))
        return is_diggable(view, target) ? ACCEPTED : REFUSED_NO_WALL;
    if (!ground_is_walkable(spot.ground))
        return REFUSED_BLOCKED;
    if (item->aim == AIM_MONSTER &&
        !(item->tags[TAG_MISSILE] ? has_target : sees_monster_at)(view, target))
        return REFUSED_NO_TARGET;
    aimed_blast(view->spots, &view->hero, kind, view->at, target, flight);
    if (!blast_covers(flight, target))
        return kind == KIND_MASON ? REFUSED_IN_THE_OPEN : REFUSED_BLOCKED;
    return item->check ? item->check(view, target) : ACCEPTED;
}

Refusal view_aim(const View *view, Kind item, Point target, Flight *flight) {
    flight->length = flight->blast_count = 0;
    if (!size_contains(view->size, target))
        return REFUSED_OUT_OF_SIGHT;
    if (category_of(item) != CATEGORY_WEAPON)
        return aim_item(view, item, target, flight);
    if (point_equal(target, view->at))
        return REFUSED_NO_TARGET;
    return aim_weapon(view, kind_info(item), target, flight);
}

Refusal view_check_use(const View *view, Kind item, Point target) {
    const KindInfo *row = kind_info(item);
    Flight flight;
    if (!item)
        return REFUSED_NO_ITEM;
    if (row->category == CATEGORY_TRADE && view->hero.verb_uses <= 0)
        return REFUSED_NO_USES;
    if (row->aim != AIM_NONE)
        return view_aim(view, item, target, &flight);
    return row->check ? row->check(view, target) : ACCEPTED;
}
