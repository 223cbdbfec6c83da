#include "game/rules/memory.h"

#include "game/rules/world.h"

void learn_cell(Game *game, Point at) {
    const uint16_t visible = remembered(game, at).flags & SPOT_VISIBLE;
    Spot memory = outward_look(spot_at(game, at));
    if (!visible && !(memory.flags & SPOT_WAGER_SEEN))
        memory = spot_without_counts(memory);
    memory.flags |= visible;
    grid_set(&game->memory, grid_index(game->size, at), memory);
    if (memory.ground == GROUND_STAIRS && point_equal(game->known_stairs, NOWHERE))
        game->known_stairs = at;
}

void relearn_cell(Game *game, Point at) {
    if (remembered(game, at).ground != GROUND_UNKNOWN)
        learn_cell(game, at);
}

void learn_level(Game *game) {
    const Rect level = {0, 0, game->size.width, game->size.height};
    EACH_CELL(at, level)
        learn_cell(game, at);
}

void forget_item(Game *game, Point at) {
    game->memory.cells.items[grid_index(game->size, at)].item = (Item){0};
}

void lose_sight_of(Game *game, int32_t cell) {
    Spot spot = spot_without_counts(grid_get(&game->memory, cell));
    spot.flags &= (uint16_t) ~(SPOT_VISIBLE | SPOT_MARKED | SPOT_BOLTED);
    spot.haze = KIND_NONE;
    grid_set(&game->memory, cell, spot);
}
