/* Where a room's lamps hang, and which rooms have none. The game and the exports both ask here. */
#ifndef GAME_LAMPS_H
#define GAME_LAMPS_H

#include "game/things.h"

enum { MAX_LAMPS = 2 };

typedef struct {
    Point at;
    Direction facing; /* into its room */
    bool hung;        /* if there is no wall for it, the room is lit from that place all the same */
} Lamp;

typedef struct {
    int32_t count;
    Lamp items[MAX_LAMPS];
} Lamps;

/* What a cell is to one room. */
typedef enum { LAMP_SITE_FLOOR, LAMP_SITE_WALL, LAMP_SITE_OTHER } LampSite;
typedef LampSite LampSurvey(const void *map, int32_t room, Point at);

/* For a lit room of any map that `survey` can read. */
Lamps lamps_place(const RdRoom *shape, int32_t room, LampSurvey *survey, const void *map);

/* For a room of a fresh level, whose place this is. A dark room has none. */
Lamps lamps_of_room(const RdLevel *level, int32_t room, const Place *place, Kind condition);

#endif
