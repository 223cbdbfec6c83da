/* What would come of aiming a weapon, an item or the trade's verb. */
#include "game/common/grid_geometry.h"
#include "game/common/verb_shapes.h"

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
