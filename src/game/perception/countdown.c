#include "game/perception/countdown.h"

#include "game/generation.h"
#include "game/perception/knowledge.h"
#include "game/rules/graph/escape.h"
#include "game/rules/graph/way_out.h"
#include "game/rules/memory.h"
#include "game/view/damage.h"

static void show_doors(Game *game, const WayOut *way, int32_t corridor) {
    Falls *falls = &game->view.falls;
    const int32_t length = game->layout.corridors.items[corridor].length;
    Fall fall = {.turns = *corridor_count_of(game, corridor), .shuts = way->shuts[corridor]};
    fall.too_late = corridor != corridor_at(game, player_at(game)) &&
                    way_out_reaches(game, way, corridor) > fall.turns - length;
    for (int32_t i = 0; i < way->path.count; i++)
        fall.way_out |= corridor_at(game, way->path.items[i]) == corridor;
    for (int32_t i = 0; i < length && falls->count < MAX_FALLS; i += max32(1, length - 1)) {
        fall.door = corridor_cells(game, corridor)[i];
        if (player_knows(game, fall.door))
            falls->doors[falls->count++] = fall;
    }
}

static void mark_corridor(Game *game, int32_t corridor) {
    for (int32_t i = 0; i < game->layout.corridors.items[corridor].length; i++)
        view_show_mark(game, corridor_cells(game, corridor)[i]);
}

/* The stair's waypoint is the next door on the way, or as far towards it as is known. */
static void point_the_way(Game *game, const WayOut *way) {
    View *view = &game->view;
    for (int32_t i = way->path.count - 1; i >= 0 && player_knows(game, way->path.items[i]); i--) {
        const int32_t corridor = corridor_at(game, way->path.items[i]);
        view->signs.destinations[game->treasure_count].waypoint = way->path.items[i];
        if (corridor != NO_CORRIDOR)
            view->falls.next = *corridor_count_of(game, corridor);
        if (ground_is_door(spot_at(game, way->path.items[i]).ground))
            return;
    }
}

void countdown_refresh(Game *game) {
    game->view.falls.count = game->view.falls.next = 0;
    if (!game->escaping)
        return;
    WayOut way = way_out_find(game);
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++) {
        if (*corridor_count_of(game, corridor) > 0)
            show_doors(game, &way, corridor);
        if (*corridor_count_of(game, corridor) == 1)
            mark_corridor(game, corridor);
    }
    point_the_way(game, &way);
    way_out_free(&way);
}
