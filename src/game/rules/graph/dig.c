#include "game/rules/graph/dig.h"

#include "game/rules/graph/lintels.h"
#include "game/rules/memory.h"

enum { SAP_REACH = 30 };

/* The floor on which one of a bore's two doors opens. */
static Point threshold(const Game *game, const RdBore *bore, int32_t end) {
    return floor_inside(game, end ? bore->to : bore->from, bore->rooms[end]);
}

/* By the latest spread. */
static bool joins_open_floors(const Game *game, const RdBore *bore) {
    return field_distance(&game->field, threshold(game, bore, 0)) != UNREACHED &&
           field_distance(&game->field, threshold(game, bore, 1)) != UNREACHED;
}

static bool survey(Game *game, Point wall, int32_t reach, bool to_neighbours, RdBore *bore) {
    Layout *layout = &game->layout;
    /* The list of corridors serves only to tell which rooms are joined already. */
    const RdLevel level = {.size = layout->size,
                           .tiles = layout->tiles.items,
                           .room_at = layout->room_at.items,
                           .corridors = layout->corridors.items,
                           .corridor_count = to_neighbours ? 0 : layout->corridors.count};
    /* A wall that two rooms share is dug from the side on which it is found first. */
    EACH_STRAIGHT_DIRECTION(way) {
        *bore = rd_find_corridor(&level, wall, point_step((Point){0, 0}, way), reach);
        if (bore->result == RD_BORE_OK)
            return layout->corridors.count < MAX_CORRIDORS;
    }
    return false;
}

bool dig_survey(Game *game, Point wall, int32_t reach, RdBore *bore) {
    if (!survey(game, wall, reach, false, bore) ||
        spot_is_solid(spot_at(game, threshold(game, bore, 0))))
        return false;
    spread_from(game, threshold(game, bore, 0));
    return joins_open_floors(game, bore);
}

const Bores *player_bores(Game *game) {
    Bores *bores = &game->bores;
    const int32_t room = room_near(game, player_at(game));
    if (bores->room == room)
        return bores;
    bores->room = room;
    bores->count = 0;
    spread_from(game, player_at(game));
    const Rect walls = rect_grown(game->layout.rooms.items[room].box, 1);
    RdBore bore;
    EACH_CELL(wall, walls)
        if (room_at(game, wall) == NO_ROOM && bores->count < MAX_DIG_SITES &&
            survey(game, wall, SAP_REACH, true, &bore) && joins_open_floors(game, &bore) &&
            (bore.rooms[0] == room || bore.rooms[1] == room))
            bores->items[bores->count++] = bore;
    return bores;
}

int32_t dig_out(Game *game, const RdBore *bore) {
    const uint16_t seep = spot_at(game, threshold(game, bore, 0)).flags &
                          spot_at(game, threshold(game, bore, 1)).flags & SPOT_SEEP;
    const int32_t corridor = layout_add_corridor(&game->layout, bore);
    for (int32_t i = 0; i < bore->length; i++) {
        const Point at = rd_bore_cell(bore, i);
        const bool is_door = i == 0 || i == bore->length - 1;
        set_spot(game, at,
                 (Spot){.ground = is_door ? GROUND_DOORWAY : GROUND_CORRIDOR,
                        .light = spot_at(game, at).light,
                        .flags = seep});
        /* Digging is too loud to miss, so no wall is remembered where there is none. */
        relearn_cell(game, at);
    }
    lintels_survey(game);
    return corridor;
}
