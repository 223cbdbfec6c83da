#include "game/content/relics.h"

#include "game/rules/graph/collapse.h"
#include "game/rules/ground/seep.h"
#include "game/rules/memory.h"

void map_level(Game *game, HookCall call) {
    (void)call;
    for (int32_t i = 0; i < size_area(game->size); i++) {
        if (grid_get(&game->spots, i).ground != GROUND_FLOOR)
            learn_cell(game, grid_point(game->size, i));
        else if (grid_get(&game->memory, i).ground == GROUND_UNKNOWN)
            grid_set(&game->memory, i, (Spot){.ground = GROUND_FLOOR, .flags = SPOT_MAPPED});
    }
}

void sense_loot(Game *game, HookCall call) {
    (void)call;
    for (int32_t i = 0; i < size_area(game->size); i++) {
        const Category item = category_of(grid_get(&game->spots, i).item.kind);
        if (spot_has_chest(grid_get(&game->spots, i)) || item == CATEGORY_KEY ||
            item == CATEGORY_UPGRADE)
            learn_cell(game, grid_point(game->size, i));
    }
}

void add_keystones(Game *game, HookCall call) {
    (void)call;
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++)
        if (corridor_can_be_felled(game, corridor))
            corridor_set_keystone(game, corridor);
}

void slow_seep(Game *game, HookCall call) {
    seep_delay(game, kind_info(call.source)->percent);
}

void delay_seep_for_kill(Game *game, HookCall call) {
    if (game->players_doing && game->seep_turns != NO_SEEP)
        game->seep_turns += kind_info(call.source)->lasts;
}
