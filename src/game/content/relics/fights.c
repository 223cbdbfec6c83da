#include "game/content/relics.h"

#include "game/rules/boons.h"
#include "game/rules/fight/combat.h"
#include "game/rules/fight/status.h"
#include "game/rules/ground/fire.h"
#include "game/rules/pack.h"
#include "game/rules/senses.h"

static void hinder(Game *game, Kind relic, Actor *monster, Affliction affliction) {
    if (!monster->kind || is_ally(game, monster) || shrugs_off(game, monster))
        return;
    boon_say(game, relic, kind_info(relic)->onset);
    afflict(game, relic, monster, affliction);
}

static void hinder_near(Game *game, HookCall call, Kind status) {
    EACH_MONSTER(monster, game) {
        if (point_distance(monster->at, call.at) <= kind_info(call.source)->radius)
            hinder(game, call.source, monster, (Affliction){status, kind_info(call.source)->lasts});
    }
}

void stun_beside(Game *game, HookCall call) {
    hinder_near(game, call, KIND_STUNNED);
}

void shed_spores(Game *game, HookCall call) {
    if (call.surprise)
        hinder_near(game, call, KIND_DROWSED);
}

void stun_room(Game *game, HookCall call) {
    const int32_t room = room_near(game, call.at);
    EACH_MONSTER(monster, game) {
        if (room_near(game, monster->at) == room && !actor_has(game, monster, TAG_DEAF))
            hinder(game, call.source, monster,
                   (Affliction){KIND_STUNNED, kind_info(call.source)->lasts});
    }
}

void hurt_on_collision(Game *game, HookCall call) {
    if (!call.other || is_ally(game, call.other))
        return;
    Blow blow = blow_of(call.source);
    const Affliction stun = blow.inflicts;
    blow.inflicts = (Affliction){0};
    hurt(game, blow, call.other);
    hinder(game, call.source, call.other, stun);
}

void shock_pool(Game *game, HookCall call) {
    if (!spot_is_wet(spot_at(game, call.at)))
        return;
    Flight pool;
    grid_spread(&game->spots, call.at, 0, true, &pool);
    for (int32_t i = 1; i < pool.blast_count; i++) {
        Actor *wader = actor_at(game, pool.blast[i]);
        if (wader && wader != call.other && !is_player(wader) && !is_ally(game, wader))
            hurt(game, blow_of(call.source), wader);
    }
}

/* A puffball is left to burst. */
void freeze_in(Game *game, HookCall call) {
    Actor *wader = call.other;
    if (!wader)
        return;
    const Spot spot = spot_at(game, wader->at);
    if (spot_is_liquid(spot) && !spot_is_burning(spot) && !spot_knocked(spot) &&
        !shrugs_off(game, wader) && freeze(game, wader->at))
        afflict(game, call.source, wader, (Affliction){KIND_HELD, kind_info(call.source)->lasts});
}

void light_pyre(Game *game, HookCall call) {
    if (boon_kindle(game, call.at))
        boon_say(game, call.source, "{what} sets that square on fire.");
}

void burst_soot(Game *game, HookCall call) {
    const Actor *player = call.bearer;
    const int32_t threshold = kind_info(call.source)->percent * player->max_health;
    if (100 * player->health >= threshold || 100 * (player->health + call.amount) < threshold)
        return;
    boon_say(game, call.source, "Soot bursts from {what}.");
    Flight cloud;
    grid_blast(&game->spots, call.source, player->at, &cloud);
    for (int32_t i = 0; i < cloud.blast_count; i++)
        set_haze(game, cloud.blast[i], kind_info(call.source)->leaves);
    boon_vanish(game);
}

void chain_surprise(Game *game, HookCall call) {
    if (!call.surprise)
        return;
    boon_say(game, call.source, "{what} makes your next hit a surprise.");
    boon_grant(game, KIND_POISED);
}

void recover_missile(Game *game, HookCall call) {
    const Item missile = one_of(KIND_BRICKBAT);
    if (pack_count(&game->hero, missile) > 0 || !pack_has_room(&game->hero, missile))
        return;
    boon_say(game, call.source, "{what} draws a brickbat out of the wall.");
    pack_add(game, missile);
}

static bool is_part_of_level(Kind cause) {
    return family_of(cause) == FAMILY_FEATURES;
}

void refund_trade(Game *game, HookCall call) {
    Hero *hero = &game->hero;
    if (!is_part_of_level(call.cause) || call.cause == kind_info(hero->trade)->element ||
        hero->verb_uses >= hero_verb_limit(hero) ||
        !(game->players_doing || player_sees(game, call.at)))
        return;
    hero->verb_uses++;
    boon_say(game, call.source, "{what} gives you back one use of your trade skill.");
}
