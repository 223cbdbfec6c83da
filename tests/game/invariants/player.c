#include "player.h"

#include "support/grids.h"
#include "support/kinds.h"

#include <string.h>

Command random_command(Rng *rng, const View *view) {
    Command command = {.type = rng_percent(rng, 40) ? COMMAND_MOVE
                                                    : (CommandType)rng_below(rng, COMMAND_ABANDON)};
    const int32_t reach = rng_percent(rng, 50) ? 1 : 5;
    command.direction = (Direction)rng_below(rng, DIRECTIONS);
    command.slot = rng_between(rng, -1, PACK_SLOTS);
    command.target.x = view->at.x + rng_between(rng, -reach, reach);
    command.target.y = view->at.y + rng_between(rng, -reach, reach);
    if (view->offer_count > 0 && rng_percent(rng, 50))
        return view->offers[rng_below(rng, view->offer_count)].command;
    return command;
}

void provide(Game *game, Rng *rng) {
    Item *slot = &game->view.hero.pack[rng_below(rng, PACK_SLOTS)];
    const Kind item = any_carried_kind(rng);
    if (!slot->kind)
        *slot = one_of(item);
    game->actors[PLAYER].health = game->view.health = game->view.max_health;
}

void snap(Snapshot *snapshot, const Game *game) {
    memcpy(&snapshot->game, game, sizeof *game);
    for (int32_t cell = 0; cell < CELLS; cell++) {
        snapshot->spots[cell] = grid_get(&game->spots, cell);
        snapshot->memory[cell] = grid_get(&game->view.spots, cell);
    }
    memcpy(snapshot->timers, game->timers, sizeof snapshot->timers);
}
