#include "ui/screen/placing.h"

#include "base/memory.h"

enum { AT_HAND = 5 };

static bool is_room_floor(const View *view, Point at) {
    return ground_is_in_room(view_spot(view, at).ground);
}

/* Whether the room goes on past that side of the box. */
static bool room_crosses(const View *view, Rect box, Direction side) {
    const Rect edge = {side == EAST ? box.x + box.width - 1 : box.x,
                       side == SOUTH ? box.y + box.height - 1 : box.y,
                       side == EAST || side == WEST ? 1 : box.width,
                       side == NORTH || side == SOUTH ? 1 : box.height};
    EACH_CELL(at, edge)
        if (is_room_floor(view, at))
            return true;
    return false;
}

/* The box grows until its edges are all wall or unknown, or off the screen. */
static Rect room_box(const Scene *scene) {
    const Rect shown = {scene->camera.x, scene->camera.y, scene->regions.map.width,
                        scene->regions.map.height};
    Rect box = rect_around(scene->view->at, 1);
    for (bool grew = true; grew;) {
        grew = false;
        EACH_STRAIGHT_DIRECTION(side) {
            const Point corner = side == NORTH || side == WEST
                                     ? (Point){box.x, box.y}
                                     : (Point){box.x + box.width - 1, box.y + box.height - 1};
            const Point beyond = point_step(corner, side);
            const bool is_shown = side == NORTH || side == SOUTH
                                      ? rect_contains(shown, (Point){shown.x, beyond.y})
                                      : rect_contains(shown, (Point){beyond.x, shown.y});
            if (is_shown && room_crosses(scene->view, box, side)) {
                box = rect_including(box, beyond);
                grew = true;
            }
        }
    }
    return box;
}

static Rect room_and_company(const Scene *scene) {
    const View *view = scene->view;
    Rect box = room_box(scene);
    for (int32_t i = 0; i < view->sighting_count; i++)
        box = rect_including(box, view->sightings[i].at);
    for (int32_t i = 0; i < view->ally_count; i++)
        box = rect_including(box, view->allies[i].at);
    /* Part of the room may be in sight through a gap, with nothing known in between. */
    const bool indoors = is_room_floor(view, view->at);
    EACH_CELL(at, view->visible_box) {
        const uint16_t flags = rect_contains(box, at) ? 0 : view_spot(view, at).flags;
        if ((flags & SPOT_MARKED) ||
            ((flags & SPOT_VISIBLE) && indoors && is_room_floor(view, at) &&
             view_same_room(view, at, view->at)))
            box = rect_including(box, at);
    }
    return box;
}

Rect area_to_keep_clear(const Scene *scene) {
    const View *view = scene->view;
    const Rect box = rect_bounding(scene->pointed, scene->cramped ? rect_around(view->at, AT_HAND)
                                                                  : room_and_company(scene));
    const Point corner = scene_to_screen(scene, (Point){box.x, box.y});
    return (Rect){corner.x, corner.y, box.width, box.height};
}

FreeStrips free_strips(const Scene *scene) {
    const Rect map = scene->regions.map, clear = area_to_keep_clear(scene);
    const int32_t right = map.x + map.width, bottom = map.y + map.height;
    const int32_t east = clamp32(clear.x + clear.width, map.x, right);
    const int32_t south = clamp32(clear.y + clear.height, map.y, bottom);
    return (FreeStrips){{
        [NORTH] = {map.x, map.y, map.width, clamp32(clear.y - map.y, 0, map.height)},
        [EAST] = {east, map.y, right - east, map.height},
        [SOUTH] = {map.x, south, map.width, bottom - south},
        [WEST] = {map.x, map.y, clamp32(clear.x - map.x, 0, map.width), map.height},
    }};
}

static int32_t cells_drawn(const Canvas *canvas, Rect box) {
    int32_t count = 0;
    for (int32_t y = box.y; y < box.y + box.height; y++)
        for (int32_t x = box.x; x < box.x + box.width; x++)
            count += canvas->cells[grid_index(canvas->size, (Point){x, y})].glyph.ascii != ' ';
    return count;
}

int32_t place_in_strip(const Scene *scene, Rect strip, Size size, Rect *box) {
    static const Point halves[] = {{1, 1}, {1, 2}, {1, 0}, {2, 2}, {0, 2}, {2, 0}, {0, 0}};
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < COUNT_OF(halves) && least > 0; i++) {
        const Rect tried = {strip.x + (strip.width - size.width) * halves[i].x / 2,
                            strip.y + (strip.height - size.height) * halves[i].y / 2, size.width,
                            size.height};
        const int32_t hidden = cells_drawn(scene->canvas, tried);
        if (hidden < least) {
            least = hidden;
            *box = tried;
        }
    }
    return least;
}
