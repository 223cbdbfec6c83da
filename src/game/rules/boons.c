#include "game/rules/boons.h"

#include "game/rules/ground/fire.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

void boon_say(Game *game, Kind source, const char *text) {
    for (int32_t i = 0; game->events && i < game->events->count; i++)
        if (game->events->items[i].type == EVENT_SAID && game->events->items[i].what == source)
            return;
    say_about(game, source, TONE_GOOD, text);
}

void boon_grant(Game *game, Kind status) {
    status_set(&game->actors[PLAYER].statuses, status, kind_info(status)->lasts);
    meet(game, status, player_at(game));
}

void boon_vanish(Game *game) {
    EACH_MONSTER(monster, game) {
        if (monster->mood == MOOD_HUNTING && monster->mark_count == 0)
            lose_trail(game, monster);
    }
}

bool boon_kindle(Game *game, Point at) {
    const Spot spot = spot_at(game, at);
    if (!spot_is_open(spot) || spot_knocked(spot) || spot_is_burning(spot))
        return false;
    ignite(game, at);
    return spot_is_burning(spot_at(game, at));
}
