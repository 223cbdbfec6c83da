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
    Item *slot = &game->hero.pack[rng_below(rng, PACK_SLOTS)];
    const Kind item = any_carried_kind(rng);
    if (!slot->kind)
        *slot = one_of(item);
    game->actors[PLAYER].health = game->view.health = game->view.max_health;
}
