#include "game/perception/dig_sites.h"

#include "game/rules/graph/dig.h"
#include "game/rules/graph/distances.h"
#include "game/rules/memory.h"
#include "game/rules/world.h"

/* A smaller saving is not worth a word. */
enum { LEAST_SAVING = 4 };

static bool can_dig(const Hero *hero) {
    for (int32_t slot = 0; slot <= VERB_SLOT; slot++)
        if (kind_info(hero_item(hero, slot).kind)->aim == AIM_WALL)
            return true;
    return false;
}

static void find_saving(const Game *game, DigSite *site) {
    const Signs *signs = &game->view.signs;
    const Point arrival = floor_inside(game, site->tunnel.to, site->room);
    for (int32_t i = 0; i < signs->count; i++) {
        const int32_t saves =
            steps_to(game, i, player_at(game)) - site->steps - steps_to(game, i, arrival);
        const bool matters = !game->escaping || signs->destinations[i].type == DESTINATION_STAIR;
        if (matters && signs->destinations[i].fate == FATE_WAITING && saves >= LEAST_SAVING &&
            saves > site->saves) {
            site->destination = i;
            site->saves = saves;
        }
    }
}

void dig_sites_refresh(Game *game) {
    View *view = &game->view;
    view->dig_site_count = 0;
    if (!can_dig(&game->hero))
        return;
    const Bores *bores = player_bores(game);
    for (const RdBore *bore = bores->items; bore < bores->items + bores->count; bore++) {
        const Point stand = floor_inside(game, bore->from, bores->room);
        if (!player_knows(game, bore->from) || !spot_is_open(remembered(game, stand)))
            continue;
        DigSite *site = &view->dig_sites[view->dig_site_count++];
        *site = (DigSite){.wall = bore->from,
                          .stand = stand,
                          .tunnel = *bore,
                          .room = bore->rooms[bore->rooms[0] == bores->room],
                          .steps = point_distance(player_at(game), stand) + 1 + bore->length};
        site->next_door = rooms_are_joined(game, bores->room, site->room);
        find_saving(game, site);
    }
}
