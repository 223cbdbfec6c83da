/* Questions that the view alone can answer. */
#include "chart.h"
#include "pack.h"

static Chart remembered(const View *view) {
    return (Chart){view->size, view->spots};
}

const Sighting *view_monster_at(const View *view, Point at) {
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (point_equal(view->sightings[i].at, at))
            return &view->sightings[i];
    return NULL;
}

bool view_can_enter(const View *view, Point at) {
    const Spot spot = view_spot(view, at);
    if (spot_is_solid(spot) || (spot.flags & SPOT_BOLTED))
        return false;
    return category_of(spot.fixture) != CATEGORY_LOCK || view->hero.owns[key_of(spot.fixture)];
}

Point view_landing(const View *view, Point from, Direction direction) {
    const Point end = chart_landing(remembered(view), from, direction);
    return view_monster_at(view, end) ? point_step(from, direction) : end;
}

bool view_would_take(const View *view, Point at) {
    const Spot spot = view_spot(view, at);
    return spot.item && !(spot.flags & SPOT_DROPPED) && pack_wants(&view->hero, spot.item) &&
           pack_has_room(&view->hero, spot.item);
}

void flight_between(const View *view, Point from, Point to, Flight *flight) {
    chart_path(remembered(view), from, to, true, flight);
    flight->blast_count = 0;
}

static bool sees_monster_at(const View *view, Point at) {
    const Sighting *monster = view_monster_at(view, at);
    return monster && !monster->sensed;
}

static Refusal aim_weapon(const View *view, const Content *weapon, Point target, Flight *flight) {
    const bool visible = view_spot(view, target).flags & SPOT_VISIBLE;
    const bool shoots = weapon->weapon.shoots && point_distance(view->at, target) > 1;
    const bool clear = chart_path(remembered(view), view->at, target, shoots, flight);
    if (flight->length > weapon->info.range)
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
    return sees_monster_at(view, end) ? ACCEPTED : REFUSED_NO_TARGET;
}

static Refusal check_wedge(const View *view, Point door) {
    const Spot spot = view_spot(view, door);
    if (spot.ground != GROUND_DOOR_OPEN && spot.ground != GROUND_DOOR_SHUT)
        return REFUSED_NO_DOOR;
    if ((spot.flags & (SPOT_BOLTED | SPOT_WEDGED)) || category_of(spot.fixture) == CATEGORY_LOCK)
        return REFUSED_ALREADY_FAST;
    const bool blocked = spot.item || point_equal(door, view->at) || view_monster_at(view, door);
    return blocked ? REFUSED_DOOR_BLOCKED : ACCEPTED;
}

/* Thrown things arc over whatever stands between, so they need only a target in sight. */
static Refusal aim_item(const View *view, const Content *item, Point target, Flight *flight) {
    const Spot spot = view_spot(view, target);
    chart_path(remembered(view), view->at, target, false, flight);
    if (!(spot.flags & SPOT_VISIBLE))
        return REFUSED_OUT_OF_SIGHT;
    if (point_distance(view->at, target) > item->info.range)
        return REFUSED_OUT_OF_RANGE;
    if (!ground_is_walkable(spot.ground))
        return REFUSED_BLOCKED;
    if (item->info.aim == AIM_MONSTER && !sees_monster_at(view, target))
        return REFUSED_NO_TARGET;
    chart_blast(remembered(view), target, item->info.radius, item->element == KIND_SPARKS, flight);
    return item->info.aim == AIM_DOOR ? check_wedge(view, target) : ACCEPTED;
}

Refusal view_aim(const View *view, Kind item, Point target, Flight *flight) {
    flight->length = flight->blast_count = 0;
    if (!size_contains(view->size, target))
        return REFUSED_OUT_OF_SIGHT;
    if (category_of(item) != CATEGORY_WEAPON)
        return aim_item(view, content(item), target, flight);
    if (point_equal(target, view->at))
        return REFUSED_NO_TARGET;
    return aim_weapon(view, content(item), target, flight);
}
