#include "game/content/traits.h"

#include "game/rules/boons.h"
#include "game/rules/fight/combat.h"
#include "game/rules/fight/status.h"
#include "game/rules/ground/fire.h"
#include "game/rules/motion.h"
#include "game/rules/noise.h"

bool trait_suits(Kind trait, Kind gear) {
    const KindInfo *row = kind_info(gear);
    const bool weapon = row->category == CATEGORY_WEAPON;
    const bool suits[SUITS_COUNT] = {
        [SUITS_WEAPON] = weapon,
        [SUITS_SHORT_WEAPON] = weapon && row->range == 1,
        [SUITS_LONG_WEAPON] = weapon && row->range > 1,
        [SUITS_LOUD_WEAPON] = weapon && row->loudness > 0,
        [SUITS_ARMOUR] = row->category == CATEGORY_ARMOUR,
    };
    return suits[kind_info(trait)->suits] && trait != row->trait &&
           !kind_clashes(trait, row->trait);
}

void shove(Game *game, HookCall call) {
    Actor *victim = call.other;
    if (!victim || game->hero.reloading || actor_has(game, victim, TAG_MASSIVE))
        return;
    const Sources sources = actor_sources(game, call.bearer);
    const Point from = call.bearer->at;
    const bool pulls = sources_have(&sources, TAG_PULLS) && point_distance(from, victim->at) > 1;
    const int32_t distance = SOURCES_SUM(&sources, shove) + pulls;
    if (distance == 0)
        return;
    game->hero.reloading = true;
    push(game, victim,
         pulls ? direction_towards(victim->at, from) : direction_towards(from, victim->at),
         distance);
}

/* It spares the player's own square, since wading is loud. */
void splash(Game *game, HookCall call) {
    for (int32_t way = -1; way < STRAIGHT_DIRECTIONS; way++) {
        const Point at = way < 0 ? call.at : point_step(call.at, (Direction)way);
        if (!point_equal(at, call.bearer->at))
            cover_with(game, kind_info(call.source)->leaves, at);
    }
}

void inflict_on_blow(Game *game, HookCall call) {
    if (!call.other)
        return;
    afflict(game, call.source, call.other, kind_info(call.source)->inflicts);
    call.other->afflicted_by_player = true;
}

void cover_retreat(Game *game, HookCall call) {
    bool pressed = false;
    EACH_MONSTER(monster, game) {
        pressed |= monster->mood == MOOD_HUNTING && point_distance(monster->at, call.at) == 1 &&
                   point_distance(monster->at, call.bearer->at) > 1;
    }
    if (!pressed || actor_at(game, call.at) || status_turns(&call.bearer->statuses, KIND_DAMPED) ||
        !boon_kindle(game, call.at))
        return;
    boon_say(game, call.source, "Your armour leaves fire behind you.");
    boon_grant(game, KIND_DAMPED);
}

void leave_trail(Game *game, HookCall call) {
    cover_with(game, kind_info(call.source)->leaves, call.at);
}

void make_noise_and_hurt(Game *game, HookCall call) {
    make_noise(game, call.bearer->at, kind_info(call.source)->loudness);
    hurt(game, heavy_blow_of(call.source), call.bearer);
}
