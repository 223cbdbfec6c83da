#include "game/rules/fight/combat.h"

#include "game/rules/fight/blast.h"
#include "game/rules/fight/status.h"
#include "game/rules/ground/knock.h"
#include "game/rules/hooks.h"
#include "game/rules/senses.h"

static void kill_player(Game *game, Kind cause) {
    announce(game,
             (Event){.type = EVENT_DIED, .who = cause, .whom = KIND_PLAYER, .at = player_at(game)});
    game->phase = PHASE_DEAD;
    game->cause = cause;
}

static Actor remove_monster(Game *game, Actor *monster, Kind cause, bool by_blow) {
    Actor body = *monster;
    *monster = (Actor){0};
    *flags_at(game, body.at) &= (uint8_t)~CELL_OCCUPIED;
    const bool is_foe = !is_ally(game, &body);
    game->hero.kills += is_foe && game->players_doing;
    game->hero.dungeon_kills += is_foe && game->players_doing && !by_blow;
    witness(game, (Event){.type = EVENT_KILLED,
                          .who = cause,
                          .whom = body.kind,
                          .whom_elite = body.elite,
                          .what = body.carries.kind,
                          .actor = actor_id(game, monster),
                          .at = body.at});
    if (body.carries.kind)
        item_drop(game, body.carries, body.at, false);
    if (is_foe)
        call_hooks(game, ON_MONSTER_DIED,
                   (HookCall){.bearer = &game->actors[PLAYER], .at = body.at, .cause = cause});
    return body;
}

void swallow(Game *game, Actor *monster, Kind cause) {
    Actor body = remove_monster(game, monster, cause, false);
    body.elite = KIND_NONE;
    run_hooks(game, ON_DEATH, &body, NULL, body.at);
}

void kill_monster(Game *game, Actor *monster, Kind cause) {
    Actor body = remove_monster(game, monster, cause, cause == KIND_PLAYER);
    const Spot spot = spot_at(game, body.at);
    const Sources sources = actor_sources(game, &body);
    if (spot.ground == GROUND_FLOOR && !spot.fixture)
        set_fixture(game, body.at, kind_info(body.kind)->remains);
    if (actor_has(game, &body, TAG_BURSTS))
        burst(game, body.kind, body.at);
    if (SOURCES_KIND(&sources, spills))
        set_off(game, SOURCES_KIND(&sources, spills), body.at);
    run_hooks(game, ON_DEATH, &body, NULL, body.at);
}

bool wound(Game *game, Blow blow, Actor *victim, EventType type) {
    if (cover_shields(spot_at(game, victim->at), blow))
        return false;
    const Sources sources = actor_sources(game, victim);
    if (!is_player(victim) && !is_ally(game, victim))
        blow = blow_on_foe(blow, game->level.depth);
    int32_t amount = harm_to(&sources, blow);
    const bool spared = is_player(victim) && !game->may_kill && amount >= victim->health;
    amount = spared ? victim->health - 1 : amount;
    if (phase_is_over(game->phase))
        return false;
    victim->health = max32(0, victim->health - amount);
    if (amount > 0)
        witness(game, (Event){.type = type,
                              .who = blow.source,
                              .whom = victim->kind,
                              .what = blow.element,
                              .amount = amount,
                              .actor = actor_id(game, victim),
                              .at = victim->at});
    if (spared)
        announce(game, (Event){.type = EVENT_LAST_GASP,
                               .who = blow.source,
                               .whom = KIND_PLAYER,
                               .at = victim->at});
    if (amount > 0 && victim->mood == MOOD_ASLEEP && !is_player(victim))
        victim->mood = MOOD_WANDERING;
    if (amount > 0)
        cure(victim, TAG_DOZING);
    if (amount > 0 && victim->health > 0 && is_player(victim))
        close_call_keep(&game->hero.closest_call, (CloseCall){game->level.depth, victim->health,
                                                              victim->max_health, blow.source});
    if (victim->health > 0) {
        afflict(game, blow.source, victim, affliction_of(&sources, blow));
        if (amount > 0)
            call_hooks(
                game, ON_HURT,
                (HookCall){
                    .bearer = victim, .at = victim->at, .cause = blow.source, .amount = amount});
    } else if (is_player(victim)) {
        kill_player(game, blow.source);
    } else {
        kill_monster(game, victim, blow.source);
        return true;
    }
    return false;
}

void hurt(Game *game, Blow blow, Actor *victim) {
    wound(game, blow, victim, EVENT_HIT);
}

void hurt_at(Game *game, Blow blow, Point at) {
    Actor *victim = actor_at(game, at);
    if (victim)
        hurt(game, blow, victim);
    knock(game, at);
}

void heal(Game *game, Actor *actor, int32_t amount) {
    amount = min32(amount, actor->max_health - actor->health);
    actor->health += amount;
    if (amount > 0)
        witness(
            game,
            (Event){.type = EVENT_HEALED, .whom = actor->kind, .amount = amount, .at = actor->at});
}

void suffer_statuses(Game *game, Actor *actor, Statuses at_start) {
    const bool before = game->players_doing;
    const Sources sources = actor_sources(game, actor);
    game->players_doing = actor->afflicted_by_player;
    for (int32_t i = 0; i < at_start.count; i++) {
        const Kind status = at_start.items[i].kind;
        const int32_t turns = status_turns(&actor->statuses, status);
        if (turns == 0 || kind_has(status, TAG_LASTING))
            continue;
        status_set(&actor->statuses, status, is_immune(&sources, status) ? 0 : turns - 1);
        if (kind_info(status)->harm > 0 && wound(game, blow_of(status), actor, EVENT_HIT))
            break;
    }
    game->players_doing = before;
}
