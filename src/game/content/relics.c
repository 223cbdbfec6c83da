#include "game/content/relics.h"

#include "game/view/knowledge.h"

void map_level(Game *game, HookCall call) {
    (void)call;
    for (int32_t i = 0; i < size_area(game->view.size); i++) {
        if (game->spots[i].ground != GROUND_FLOOR)
            view_learn(game, grid_point(game->view.size, i));
        else if (game->view.spots[i].ground == GROUND_UNKNOWN)
            game->view.spots[i] = (Spot){.ground = GROUND_FLOOR, .flags = SPOT_MAPPED};
    }
}

void sense_loot(Game *game, HookCall call) {
    (void)call;
    for (int32_t i = 0; i < size_area(game->view.size); i++) {
        const Category item = category_of(game->spots[i].item.kind);
        if (spot_has_chest(game->spots[i]) || item == CATEGORY_KEY || item == CATEGORY_UPGRADE)
            view_learn(game, grid_point(game->view.size, i));
    }
}

void slow_seep(Game *game, HookCall call) {
    (void)call;
    if (game->view.seep_turns == NO_SEEP)
        return;
    game->view.seep_turns += game->view.seep_turns / 2;
    game->seep_pace += game->seep_pace / 2;
}
