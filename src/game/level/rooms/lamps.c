#include "game/lamps.h"

enum { TWO_LAMP_WIDTH = 11 };

typedef struct {
    LampSurvey *survey;
    const void *map;
    int32_t room;
} Surveyor;

static LampSite site_at(Surveyor surveyor, Point at) {
    return surveyor.survey(surveyor.map, surveyor.room, at);
}

/* Goes along the floor from the room's centre, then to the wall. */
static Lamp hang_lamp(Surveyor surveyor, Point at, int32_t along, Direction to_wall) {
    for (; along != 0 && site_at(surveyor, (Point){at.x + sign32(along), at.y}) == LAMP_SITE_FLOOR;
         along -= sign32(along))
        at.x += sign32(along);
    while (site_at(surveyor, at) == LAMP_SITE_FLOOR)
        at = point_step(at, to_wall);
    const Point choices[] = {at, point_step(at, WEST), point_step(at, EAST)};
    for (int32_t i = 0; i < COUNT_OF(choices); i++)
        if (site_at(surveyor, choices[i]) == LAMP_SITE_WALL)
            return (Lamp){choices[i], direction_opposite(to_wall), true};
    return (Lamp){at, direction_opposite(to_wall), false};
}

Lamps lamps_place(const RdRoom *shape, int32_t room, LampSurvey *survey, const void *map) {
    const Surveyor surveyor = {survey, map, room};
    const int32_t width = shape->box.width;
    if (width < TWO_LAMP_WIDTH)
        return (Lamps){1, {hang_lamp(surveyor, shape->centre, 0, NORTH)}};
    return (Lamps){2,
                   {hang_lamp(surveyor, shape->centre, -width / 4, NORTH),
                    hang_lamp(surveyor, shape->centre, width / 4, SOUTH)}};
}

static LampSite survey_level(const void *map, int32_t room, Point at) {
    const RdLevel *level = map;
    if (!size_contains(level->size, at))
        return LAMP_SITE_OTHER;
    if (rd_room_at(level, at) == room)
        return LAMP_SITE_FLOOR;
    return rd_tile_at(level, at) == RD_TILE_WALL ? LAMP_SITE_WALL : LAMP_SITE_OTHER;
}

Lamps lamps_of_room(const RdLevel *level, int32_t room, const Place *place, Kind condition) {
    if (room != level->start_room && (place->dark || condition == KIND_LAMPS_OUT))
        return (Lamps){0};
    return lamps_place(&level->rooms[room], room, survey_level, level);
}
