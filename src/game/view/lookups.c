/* Finding things in the view's lists, and what shows on a cell. */
#include "game/layout.h"
#include "game/view.h"

#include <stddef.h>

const Terms *view_terms(const View *view, Command command) {
    for (int32_t i = 0; command.type == COMMAND_WAGER && i < view->terms_count; i++)
        if (point_equal(view->terms[i].at, command.target) && view->terms[i].option == command.slot)
            return &view->terms[i];
    return NULL;
}

const Sighting *view_monster_at(const View *view, Point at) {
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (point_equal(view->sightings[i].at, at))
            return &view->sightings[i];
    return NULL;
}

const Sighting *view_ally_at(const View *view, Point at) {
    for (int32_t i = 0; i < view->ally_count; i++)
        if (point_equal(view->allies[i].at, at))
            return &view->allies[i];
    return NULL;
}

bool view_same_room(const View *view, Point a, Point b) {
    return view_room_near(view, a) == view_room_near(view, b);
}

int32_t signs_first_errand(const Signs *signs, int32_t destination) {
    for (int32_t i = 0; i < signs->count; i++) {
        const int32_t key = signs_find(signs, signs->destinations[destination].key);
        destination = key == NO_DESTINATION ? destination : key;
    }
    return destination;
}

int32_t signs_find(const Signs *signs, Kind item) {
    for (int32_t i = 0; item && i < signs->count; i++)
        if (signs->destinations[i].item.kind == item && signs->destinations[i].fate == FATE_WAITING)
            return i;
    return NO_DESTINATION;
}

const Signpost *signpost_at(const Signs *signs, Point door) {
    for (int32_t i = 0; i < signs->signpost_count; i++)
        if (point_equal(signs->signposts[i].door, door))
            return &signs->signposts[i];
    return NULL;
}

Point view_nearest_stair(const View *view) {
    Point nearest = view->stairs;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < view->signs.count; i++) {
        const Destination *stair = &view->signs.destinations[i];
        if (stair->type == DESTINATION_STAIR && !point_equal(stair->at, NOWHERE) &&
            stair->needs < least) {
            nearest = stair->at;
            least = stair->needs;
        }
    }
    return nearest;
}

const Destination *stair_at(const Signs *signs, Point at) {
    for (int32_t i = 0; i < signs->count; i++)
        if (signs->destinations[i].type == DESTINATION_STAIR &&
            point_equal(signs->destinations[i].at, at))
            return &signs->destinations[i];
    return NULL;
}

const Fall *fall_at(const Falls *falls, Point door) {
    for (int32_t i = 0; i < falls->count; i++)
        if (point_equal(falls->doors[i].door, door))
            return &falls->doors[i];
    return NULL;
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

RoomName view_room_name(const View *view, Point at) {
    if (!view->layout || spot_is_unseen(view_spot(view, at)))
        return (RoomName){0};
    const int32_t room = layout_room_at(view->layout, at);
    return room == NO_ROOM ? (RoomName){0} : view->layout->room_states.items[room].called;
}

int32_t view_room_near(const View *view, Point at) {
    return view->layout ? layout_room_near(view->layout, at) : 0;
}

bool view_has_seen_room(const View *view, int32_t room) {
    if (!view->layout)
        return false;
    const Rect box = view->layout->rooms.items[room].box;
    EACH_CELL(at, box)
        if (layout_room_at(view->layout, at) == room && spot_is_unseen(view_spot(view, at)))
            return false;
    return true;
}

bool view_is_in_fight(const View *view) {
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (!view->sightings[i].sensed && !mood_is_unaware(view->sightings[i].mood))
            return true;
    return view->sees_marks;
}
