/* What every warden does: it keeps its room, and the choice of relics. */
#include "game/wardens/wardens.h"

#include "game/level/descent.h"
#include "game/monsters/ai.h"
#include "game/rules/fight/combat.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

/* Once it is whole again, it is as the player first found it. */
static void recover(Game *game, Actor *warden) {
    if (warden->health < warden->max_health) {
        heal(game, warden, healing_of(KIND_WARDING, warden->max_health));
    } else if (!player_sees(game, warden->at)) {
        lose_trail(game, warden);
        warden->mood = MOOD_ASLEEP;
    }
}

bool stand_guard(Game *game, Actor *warden) {
    if (status_turns(&warden->statuses, KIND_WARDING) == 0)
        return false;
    const int32_t room = room_near(game, warden->at);
    if (room_at(game, warden->at) == NO_ROOM)
        return walk_towards(game, warden, game->layout.rooms.items[room].centre);
    if (room_at(game, player_at(game)) != room) {
        /* A player who fights it from the doorway has not left the fight. */
        const bool is_fought = distance_to_player(game, warden) == 1;
        if (!is_fought)
            recover(game, warden);
        return warden->mood != MOOD_HUNTING || !is_fought;
    }
    if (actor_has(game, warden, TAG_OBLIVIOUS))
        return false;
    /* In its own room it knows where the player is, unless it must go by ear. */
    if (!actor_has(game, warden, TAG_BLIND) || warden->mood != MOOD_HUNTING)
        alert(game, warden, player_at(game));
    warden->startled = false;
    return false;
}

/* The choice is put once the turn is over. */
void effect_offer_relics(Game *game, Blow blow, Point at) {
    (void)blow, (void)at;
    offer_relics(game, game->level.depth + 1);
}
