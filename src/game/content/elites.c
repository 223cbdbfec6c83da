#include "game/content/elites.h"

#include "game/rules/fight/combat.h"
#include "game/rules/ground/fire.h"
#include "game/rules/motion.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

enum { HALVES = 2, SPILT_SLEEP = 4, SPILT_STUN = 2 };

bool elite_suits(Kind elite, Kind monster) {
    if (kind_clashes(elite, monster))
        return false;
    const bool needs_blow = kind_hook(elite, ON_BLOW) != NULL;
    return category_of(elite) == CATEGORY_ELITE && !kind_has(monster, TAG_UNIQUE) &&
           (!needs_blow || kind_info(monster)->harm > 0);
}

Kind elite_draw(Rng *rng, Kind monster) {
    Kind chosen = KIND_NONE;
    int32_t seen = 0;
    for (const KindId *kind = kinds_in(CATEGORY_ELITE); *kind; kind++)
        if (elite_suits(*kind, monster) && !kind_has(*kind, TAG_AVOIDABLE) &&
            rng_below(rng, ++seen) == 0)
            chosen = *kind;
    return chosen;
}

/* The square on which it fell, or else the free one beside that which is furthest from the player.
 */
static Point place_for_half(const Game *game, Point at) {
    if (is_vacant(game, at))
        return at;
    Point best = NOWHERE;
    int32_t furthest = 0;
    EACH_DIRECTION(way) {
        const Point next = point_step(at, way);
        if (is_vacant(game, next) && point_distance(next, player_at(game)) > furthest) {
            best = next;
            furthest = point_distance(next, player_at(game));
        }
    }
    return best;
}

void split_in_two(Game *game, HookCall call) {
    const Actor *body = call.bearer;
    witness(game, (Event){.type = EVENT_SAID,
                          .text = "It splits in two, and both halves attack.",
                          .tone = TONE_WARNING,
                          .at = body->at});
    for (int32_t i = 0; i < HALVES; i++) {
        const Point at = place_for_half(game, body->at);
        Actor *half = hunter_add(game, body->kind, at, player_at(game));
        if (!half)
            return;
        half->health = half->max_health =
            max32(1, body->max_health / kind_info(call.source)->amount);
    }
}

void howl(Game *game, HookCall call) {
    say_of(game, call.bearer, TONE_WARNING, "{who} howls, and calls monsters from nearby rooms.");
    make_noise(game, call.at, kind_info(call.source)->loudness);
}

void push_victim(Game *game, HookCall call) {
    if (call.other)
        push(game, call.other, direction_towards(call.bearer->at, call.other->at),
             kind_info(call.source)->shove);
}

void swap_with_victim(Game *game, HookCall call) {
    if (!call.other || point_distance(call.bearer->at, call.other->at) != 1)
        return;
    witness(game, (Event){.type = EVENT_SAID,
                          .text = "{who} changes places with {whom}.",
                          .tone = TONE_WARNING,
                          .who = call.bearer->kind,
                          .whom = call.other->kind,
                          .at = call.at});
    actors_swap(game, call.other, call.bearer);
}

void effect_spill(Game *game, Blow blow, Point at) {
    static const struct {
        Kind cover, haze;
        Affliction inflicts;
    } spills[THEME_COUNT] = {
        [THEME_CELLARS] = {.cover = KIND_WATER},
        [THEME_TOADSTOOLS] = {.inflicts = {KIND_DROWSED, SPILT_SLEEP}},
        [THEME_LAUNDRY] = {.cover = KIND_WATER, .haze = KIND_STEAM},
        [THEME_ICE_HOUSE] = {.cover = KIND_ICE},
        [THEME_WORKS] = {.haze = KIND_FIRE},
        [THEME_FOUNDRY] = {.inflicts = {KIND_DAZED, SPILT_STUN}},
        [THEME_REGISTRY] = {.haze = KIND_SOOT},
        [THEME_GALLERIES] = {.haze = KIND_SOOT},
        [THEME_PLUMB_ROOM] = {.haze = KIND_FIRE},
    };
    const Theme theme = game->level.theme;
    blow.inflicts = spills[theme].inflicts;
    hurt_at(game, blow, at);
    if (spills[theme].cover)
        cover_with(game, spills[theme].cover, at);
    if (spills[theme].haze == KIND_FIRE)
        ignite(game, at);
    else if (spills[theme].haze)
        set_haze(game, at, spills[theme].haze);
}
