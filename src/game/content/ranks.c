#include "game/content/ranks.h"

#include "game/common/pack_slots.h"
#include "game/content/elites.h"
#include "game/rules/ground/seep.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

void hasten_seep(Game *game, HookCall call) {
    seep_delay(game, -kind_info(call.source)->percent);
}

void soak_pack(Game *game, HookCall call) {
    int32_t slot = PACK_SLOTS - 1;
    while (slot >= 0 && kind_info(game->hero.pack[slot].kind)->aim != AIM_CELL &&
           !kind_has(game->hero.pack[slot].kind, TAG_MISSILE))
        slot--;
    if (call.cause != KIND_SEEP || slot < 0)
        return;
    say_about(game, pack_remove(&game->hero, slot).kind, TONE_BAD,
              "The Seep gets into your pack, and ruins {a}.");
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
