/* A run from beginning to end, and the order of things within a turn. */
#include "commands.h"
#include "descent.h"
#include "fire.h"
#include "knowledge.h"
#include "mind.h"
#include "seep.h"
#include "senses.h"
#include "setup.h"

#include <stdlib.h>
#include <string.h>

Game *game_blank(void) {
    return memory_new(1, sizeof(Game));
}

static Game *begin(Game *game, const Seed *seed, int32_t depth, Events *events, Failure *failure) {
    Actor *player = &game->actors[PLAYER];
    player->health = player->max_health = content(KIND_PLAYER)->health;
    game->view.seed = *seed;
    game->view.hero.weapon = KIND_TROWEL;
    game->events = events;
    events->count = 0;
    if (!enter_depth(game, depth, failure)) {
        game_free(game);
        return NULL;
    }
    view_refresh(game);
    game->events = NULL;
    return game;
}

Game *game_new(const Seed *seed, Events *events) {
    Game *game = game_blank();
    game->view.hero = (Hero){
        .pack = {{KIND_POULTICE, 1}, {KIND_BRICKBAT, 2}},
        .met = {[KIND_TROWEL] = true, [KIND_POULTICE] = true, [KIND_BRICKBAT] = true},
    };
    Failure failure;
    return begin(game, seed, 1, events, &failure);
}

Game *game_wander(const Seed *seed, int32_t depth, const DungeonOptions options[LAST_DEPTH],
                  Events *events, Failure *failure) {
    Game *game = game_blank();
    game->view.wandering = true;
    memcpy(game->wander_options, options, sizeof game->wander_options);
    return begin(game, seed, depth, events, failure);
}

void game_restore(Game *game) {
    for (int32_t i = 0; i < size_area(game->view.size); i++)
        game->view.spots[i].flags &= (uint8_t) ~(SPOT_VISIBLE | SPOT_MARKED);
    setup_derive(game);
    view_refresh(game);
}

void game_free(Game *game) {
    if (!game)
        return;
    setup_free(game);
    free(game->rooms.items);
    free(game->corridors.items);
    free(game->paths.items);
    free(game->sight.items);
    free(game->shown.items);
    graph_free(&game->graph);
    field_free(&game->field);
    free(game);
}

static void answer(Game *game) {
    Actor *player = &game->actors[PLAYER];
    game->view.turn++;
    if (game->view.wandering)
        return;
    player->held -= player->held > 0;
    EACH_MONSTER(monster, game) {
        look_around(game);
        if (game->view.phase == PHASE_PLAYING)
            monster_turn(game, monster);
    }
    look_around(game);
    if (game->view.phase == PHASE_PLAYING) {
        cells_tick(game);
        seep_tick(game);
    }
}

Refusal game_apply(Game *game, Command command, Events *events) {
    events->count = 0;
    const Refusal refusal = command_check(game, command);
    if (refusal != ACCEPTED)
        return refusal;
    const bool was_reloading = game->view.hero.reloading;
    game->events = events;
    game->began_unhurt = game->view.health == game->view.max_health;
    game->stepped = false;
    if (command_perform(game, command))
        answer(game);
    game->view.hero.reloading &= !was_reloading;
    view_refresh(game);
    game->events = NULL;
    return ACCEPTED;
}

const View *game_view(const Game *game) {
    return &game->view;
}
