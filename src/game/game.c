/* A run from beginning to end. */
#include "game/commands/commands.h"
#include "game/level/descent.h"
#include "game/level/setup.h"
#include "game/preview.h"
#include "game/rules/kits.h"
#include "game/rules/world.h"
#include "game/turn.h"

#include <stdlib.h>

Game *game_blank(void) {
    return memory_new(1, sizeof(Game));
}

static Game *begin(Game *game, const Seed *seed, Start start, int32_t depth, Events *events,
                   Failure *failure) {
    Actor *player = &game->actors[PLAYER];
    player->health = player->max_health = kind_info(KIND_PLAYER)->health;
    game->seed = *seed;

    game->events = events;
    events->count = 0;
    if (!enter_level(game, requested_level(&game->request, seed->value, depth), failure)) {
        game_free(game);
        return NULL;
    }
    if (!game->sandbox)
        kits_lay_out(game, start.trade_is_fixed);
    game_refresh(game);
    game->events = NULL;
    return game;
}

Game *game_start(const Seed *seed, Start start, Events *events) {
    Game *game = game_blank();
    game->hero.rank = start.rank;
    kit_give(&game->hero, trade_kind(start.trade));
    Failure failure;
    return begin(game, seed, start, 1, events, &failure);
}

Game *game_wander(const Seed *seed, int32_t depth, const LevelRequest *request, Events *events,
                  Failure *failure) {
    Game *game = game_blank();
    game->sandbox = true;
    game->hero.weapon = kind_info(trade_kit(trade_kind(0)))->holds[0];
    game->request = *request;
    return begin(game, seed, (Start){0}, depth, events, failure);
}

void game_restore(Game *game) {
    for (int32_t i = 0; i < size_area(game->size); i++)
        grid_clear_flags(&game->memory, i, SPOT_VISIBLE | SPOT_MARKED);
    for (int32_t corridor = 0; corridor < game->layout.corridors.count; corridor++)
        layout_lay_corridor(&game->layout, corridor);
    for (int32_t room = 0; room < game->layout.rooms.count; room++)
        game->layout.room_states.items[room].flooded =
            spot_at(game, game->layout.rooms.items[room].centre).flags & SPOT_SEEP;
    setup_derive(game);
    /* Nothing can be told now, so whatever is new to an old save is met on the next turn. */
    const Hero hero = game->hero;
    game_refresh(game);
    game->view.hero = game->hero = hero;
}

void game_copy(Game *copy, const Game *game) {
    *copy = *game;
    setup_relink(copy);
}

Game *game_clone(const Game *game) {
    Game *copy = game_blank();
    game_copy(copy, game);
    return copy;
}

void game_free(Game *game) {
    if (!game)
        return;
    setup_free(game);
    free(game);
}

/* A death that the player could not have foreseen is taken back, and the turn is played again so
 * as to spare them. */
static void play_fairly(Game *game, Command command, Events *events) {
    Game before;
    game_copy(&before, game);
    turn_play(game, command, true, events);
    if (game->phase == PHASE_DEAD && !preview_of(&before.view, command).dies) {
        game_copy(game, &before);
        turn_play(game, command, false, events);
    }
}

Refusal game_apply(Game *game, Command command, Events *events) {
    events->count = 0;
    const Refusal refusal = command_check(game, command);
    if (refusal != ACCEPTED)
        return refusal;
    if (game->actors[PLAYER].health < game->actors[PLAYER].max_health)
        play_fairly(game, command, events);
    else
        turn_play(game, command, false, events);
    return ACCEPTED;
}

bool game_is_hunted(const Game *game) {
    for (const Actor *actor = &game->actors[PLAYER + 1]; actor < game->actors + MAX_ACTORS; actor++)
        if (actor->kind && actor->mood == MOOD_HUNTING && !is_ally(game, actor))
            return true;
    return false;
}

const View *game_view(const Game *game) {
    return &game->view;
}
