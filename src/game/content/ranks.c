#include "game/content/ranks.h"

#include "game/common/hero.h"
#include "game/content/elites.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

void hasten_seep(Game *game, HookCall call) {
    const int32_t percent = kind_info(call.source)->percent;
    if (game->seep_turns == NO_SEEP)
        return;
    game->seep_turns -= game->seep_turns * percent / 100;
    game->seep_pace -= game->seep_pace * percent / 100;
}

void soak_pack(Game *game, HookCall call) {
    int32_t slot = PACK_SLOTS - 1;
    while (slot >= 0 && kind_info(game->hero.pack[slot].kind)->aim != AIM_CELL &&
           !kind_has(game->hero.pack[slot].kind, TAG_MISSILE))
        slot--;
    if (call.cause != KIND_SEEP || slot < 0)
        return;
    announce(game, (Event){.type = EVENT_SAID,
                           .what = pack_remove(&game->hero, slot).kind,
                           .at = call.at,
                           .text = "The Seep gets into your pack, and ruins {a}.",
                           .tone = TONE_BAD});
}

void wake_mourners(Game *game, HookCall call) {
    if (game->players_doing)
        alert_room(game, room_near(game, call.at));
}

void promote_monsters(Game *game, HookCall call) {
    Rng rng = rng_stream(game->seed.value, "promotions", level_number(game->level));
    EACH_MONSTER(monster, game) {
        if (actor_id(game, monster) % kind_info(call.source)->amount == 0 && !monster->elite)
            monster->elite = elite_draw(&rng, monster->kind);
    }
}
