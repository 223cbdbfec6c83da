#include "ui/plain/survey.h"

#include "ui/actions.h"

#include <stdio.h>
#include <stdlib.h>

Rect survey_area(const View *view, int32_t reach) {
    const int32_t left = max32(0, view->at.x - reach), top = max32(0, view->at.y - reach);
    return (Rect){left, top, min32(view->size.width, view->at.x + reach + 1) - left,
                  min32(view->size.height, view->at.y + reach + 1) - top};
}

static int compare_reading_order(const void *first, const void *second) {
    const Point *a = first, *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

Surroundings surroundings_of(const View *view) {
    const Rect area = survey_area(view, SURVEY_REACH);
    bool *met = memory_new(area.width * area.height, sizeof *met);
    LIST(Point) reached = {0};
    LIST_PUSH(reached, view->at);
    met[(view->at.y - area.y) * area.width + view->at.x - area.x] = true;
    Surroundings place = {.bounds = {view->at.x, view->at.y, 1, 1}};
    for (int32_t i = 0; i < reached.count; i++)
        EACH_DIRECTION(way) {
            const Point at = point_step(reached.items[i], way);
            const Ground ground = view_spot(view, at).ground;
            const int32_t index = (at.y - area.y) * area.width + at.x - area.x;
            place.partly_seen |= spot_is_unseen(view_spot(view, at)) || !rect_contains(area, at);
            if (!rect_contains(area, at) || met[index] || !ground_is_walkable(ground))
                continue;
            met[index] = true;
            if (!ground_is_door(ground)) {
                LIST_PUSH(reached, at);
                place.bounds = rect_including(place.bounds, at);
            } else if (place.door_count < MAX_SURROUNDING_DOORS) {
                place.doors[place.door_count++] = at;
            }
        }
    qsort(place.doors, (size_t)place.door_count, sizeof *place.doors, compare_reading_order);
    free(reached.items);
    free(met);
    return place;
}

static bool is_among(Point point, const Point *points, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (point_equal(points[i], point))
            return true;
    return false;
}

bool surroundings_have_door(const Surroundings *place, Point door) {
    return is_among(door, place->doors, place->door_count);
}

void number_doors(DoorNumbers *numbers, int32_t depth, const Surroundings *place) {
    if (numbers->depth != depth || numbers->count + place->door_count > MAX_DOOR_NUMBERS)
        *numbers = (DoorNumbers){.depth = depth};
    for (int32_t i = 0; i < place->door_count; i++)
        if (!is_among(place->doors[i], numbers->doors, numbers->count))
            numbers->doors[numbers->count++] = place->doors[i];
}

static int compare_nearness(const void *first, const void *second) {
    const KnownThing *a = first, *b = second;
    if (a->distance != b->distance)
        return a->distance - b->distance;
    return point_equal(a->at, b->at) ? (int)a->kind - (int)b->kind
                                     : compare_reading_order(&a->at, &b->at);
}

static void add_thing(KnownThings *things, const View *view, Kind kind, Point at) {
    if (kind != KIND_NONE)
        LIST_PUSH(*things, (KnownThing){kind, at, point_distance(view->at, at)});
}

KnownThings known_things(const View *view) {
    KnownThings things = {0};
    LIST_RESERVE(things, MAX_MONSTERS);
    for (int32_t i = 0; i < view->sighting_count; i++)
        add_thing(&things, view, view->sightings[i].kind, view->sightings[i].at);
    for (int32_t i = 0; i < view->ally_count; i++)
        add_thing(&things, view, view->allies[i].kind, view->allies[i].at);
    const int32_t monsters = things.count;
    const Rect area = survey_area(view, SURVEY_REACH);
    EACH_CELL(at, area) {
        const Spot spot = view_spot(view, at);
        add_thing(&things, view, spot.item.kind, at);
        add_thing(&things, view, spot.fixture, at);
        add_thing(&things, view, spot.haze, at);
        add_thing(&things, view, spot.cover, at);
        add_thing(&things, view, spot.flags & SPOT_SEEP ? KIND_SEEP : KIND_NONE, at);
    }
    qsort(things.items + monsters, (size_t)(things.count - monsters), sizeof(KnownThing),
          compare_nearness);
    return things;
}
