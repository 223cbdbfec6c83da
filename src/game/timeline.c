#include "game/timeline.h"

#include "game/game.h"

#include <stdlib.h>

void timeline_begin(Timeline *timeline, const Game *game) {
    game_free(timeline->start);
    timeline->start = game_clone(game);
    timeline->commands.count = 0;
}

void timeline_free(Timeline *timeline) {
    game_free(timeline->start);
    free(timeline->commands.items);
    *timeline = (Timeline){0};
}

void commands_copy(CommandList *copy, const CommandList *commands, int32_t count) {
    copy->count = 0;
    for (int32_t i = 0; i < count; i++)
        LIST_PUSH(*copy, commands->items[i]);
}

Game *timeline_game(const Timeline *timeline, int32_t count) {
    Game *game = game_clone(timeline->start);
    Events events;
    for (int32_t i = 0; i < count; i++)
        game_apply(game, timeline->commands.items[i], &events);
    return game;
}
