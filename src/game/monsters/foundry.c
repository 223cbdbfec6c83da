/* The monsters of the Bell Foundry. */
#include "game/monsters/foundry.h"

#include "game/content/effects.h"
#include "game/monsters/ai.h"
#include "game/monsters/search.h"
#include "game/rules/fight/combat.h"
#include "game/rules/fight/status.h"
#include "game/rules/motion.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

enum { CRACK_TURNS = 2, SINK_RANGE = 6, CHAIN_LENGTH = 8 };

static bool shares_room(const Game *game, const Actor *monster) {
    const int32_t room = room_at(game, monster->at);
    return room != NO_ROOM && room == room_at(game, player_at(game));
}

/* A step that it cannot copy costs it the turn all the same. */
bool echo_tactic(Game *game, Actor *monster) {
    if (monster->mood != MOOD_HUNTING || !game->stepped || !shares_room(game, monster) ||
        !sees_player(game, monster) || actor_has(game, monster, TAG_ROOTED))
        return false;
    const Direction way = game->actors[PLAYER].facing;
    const Point to = point_step(monster->at, way);
    if (spot_has_pit(spot_at(game, to)))
        run_into(game, monster, to);
    else if (is_vacant(game, to) && room_at(game, to) != NO_ROOM)
        actor_step(game, monster, way);
    return true;
}

static bool is_still_bell(Spot spot) {
    return kind_has(spot.fixture, TAG_TOLLS);
}

static bool is_humming_bell(Spot spot) {
    return kind_has(kind_info(spot.fixture)->becomes, TAG_TOLLS);
}

static bool has_bell_to_hand(const Game *game, const Actor *ringer) {
    return grid_has(&game->spots, rect_around(ringer->at, 1), is_still_bell);
}

bool ringer_tactic(Game *game, Actor *monster) {
    if (monster->mood != MOOD_HUNTING || !shares_room(game, monster))
        return false;
    const bool cornered = distance_to_player(game, monster) == 1;
    if (!has_bell_to_hand(game, monster)) {
        const Point bell =
            find_in_room(game, room_at(game, monster->at), monster->at, is_still_bell);
        return !cornered && !point_equal(bell, NOWHERE) && walk_up_to(game, monster, bell);
    }
    if (!point_equal(monster->goal, player_at(game)))
        return false;
    if (!special_is_ready(monster))
        return !cornered;
    Point marks[1 + DIRECTIONS] = {player_at(game)};
    int32_t count = 1;
    EACH_DIRECTION(way) {
        const Point at = point_step(player_at(game), way);
        if (room_at(game, at) != NO_ROOM && spot_is_open(spot_at(game, at)) &&
            !point_equal(at, monster->at))
            marks[count++] = at;
    }
    return wind_up(game, monster, marks, count);
}

void ringer_peal(Game *game, Actor *monster) {
    if (!has_bell_to_hand(game, monster)) {
        say_of(game, monster, TONE_GOOD, "{who} cannot attack, because the bell is still humming.");
        return;
    }
    const Actor ringer = *monster;
    const Blow peal = heavy_blow_of(ringer.kind);
    for (int32_t i = 0; i < ringer.mark_count; i++) {
        Actor *hearer = actor_at(game, ringer.marks[i]);
        witness(game, (Event){.type = EVENT_BURST, .what = peal.element, .at = ringer.marks[i]});
        if (hearer && !actor_has(game, hearer, TAG_DEAF))
            hurt(game, peal, hearer);
    }
    make_noise(game, ringer.at, kind_info(ringer.kind)->loudness);
}

/* It rings only when the player hurts it. */
void bell_crab_ring(Game *game, HookCall call) {
    const KindInfo *row = kind_info(call.source);
    if (!game->players_doing || call.bearer->cooldown > 0)
        return;
    spend_special(call.bearer);
    say_of(game, call.bearer, TONE_WARNING, "{who} rings like a bell, and nearby rooms hear it.");
    EACH_MONSTER(hearer, game) {
        if (hearer != call.bearer && room_near(game, hearer->at) == room_near(game, call.at) &&
            !actor_has(game, hearer, TAG_DEAF))
            afflict(game, call.source, hearer, (Affliction){KIND_STUNNED, row->lasts});
    }
    make_noise(game, call.at, row->loudness);
}

bool miscast_tactic(Game *game, Actor *monster) {
    if (room_at(game, monster->at) == NO_ROOM ||
        point_equal(find_in_room(game, room_at(game, monster->at), monster->at, is_humming_bell),
                    NOWHERE))
        return false;
    if (status_turns(&monster->statuses, KIND_CRACKING) > 0) /* it has been announced already */
        status_set(&monster->statuses, KIND_CRACKING, CRACK_TURNS);
    else
        afflict(game, KIND_NONE, monster, (Affliction){KIND_CRACKING, CRACK_TURNS});
    return true;
}

/* With open floor all round, a pit can cut nobody off. */
static bool can_sink(const Game *game, Point at) {
    const Spot spot = spot_at(game, at);
    bool clear = spot.ground == GROUND_FLOOR && !spot.fixture && !spot.item.kind;
    for (Direction way = NORTH; clear && way < (Direction)DIRECTIONS; way++) {
        const Spot next = spot_at(game, point_step(at, way));
        clear = ground_is_in_room(next.ground) && !spot_is_solid(next);
    }
    return clear;
}

bool pitman_tactic(Game *game, Actor *monster) {
    const Point at = player_at(game);
    return special_is_ready(monster) && distance_to_player(game, monster) <= SINK_RANGE &&
           sees_player(game, monster) && can_sink(game, at) && wind_up(game, monster, &at, 1);
}

/* The player or a massive monster is only hurt, and no pit opens. */
void pitman_sink(Game *game, Actor *monster) {
    const Point at = monster->marks[0];
    const Blow blow = heavy_blow_of(monster->kind);
    const Kind pit = kind_info(monster->kind)->leaves;
    Actor *victim = actor_at(game, at);
    if (victim && (is_player(victim) || actor_has(game, victim, TAG_MASSIVE))) {
        const Sources sources = actor_sources(game, victim);
        if (!is_immune(&sources, pit))
            hurt(game, blow, victim);
        return;
    }
    if (!can_sink(game, at))
        return;
    say_of(game, monster, TONE_WARNING, "{who} stamps, and a pit opens.");
    if (victim)
        swallow(game, victim, pit);
    if (can_sink(game, at))
        effect_sink(game, blow, at);
}

/* Sets the chain's path from a cell to the player, and returns whether it crosses a pit. */
static bool spans_pit(const Game *game, Point from, Flight *chain) {
    if (point_distance(from, player_at(game)) > CHAIN_LENGTH ||
        !grid_path(&game->spots, from, player_at(game), false, chain))
        return false;
    for (int32_t i = 0; i < chain->length; i++)
        if (spot_has_pit(spot_at(game, chain->path[i])))
            return true;
    return false;
}

bool hoister_tactic(Game *game, Actor *monster) {
    if (monster->mood != MOOD_HUNTING || distance_to_player(game, monster) == 1 ||
        !sees_player(game, monster))
        return false;
    Flight chain;
    if (spans_pit(game, monster->at, &chain))
        return !special_is_ready(monster) || wind_up(game, monster, chain.path, chain.length);
    EACH_DIRECTION(way) {
        const Point at = point_step(monster->at, way);
        if (is_vacant(game, at) && spans_pit(game, at, &chain))
            return walk_towards(game, monster, at);
    }
    return false;
}

void hoister_haul(Game *game, Actor *monster) {
    const Actor hoister = *monster;
    bool hooks = false;
    for (int32_t i = 0; i < hoister.mark_count; i++)
        hooks = hooks || actor_at(game, hoister.marks[i]);
    Actor *victim = strike_first(game, monster);
    if (!hooks && monster->kind == hoister.kind) {
        say_of(game, monster, TONE_GOOD, "{who} misses, and its chain pulls it forward.");
        push_along(game, monster, hoister.marks, 1);
    }
    Point back[MAX_MARKS];
    if (victim)
        push_along(game, victim, back, marks_back_from(&hoister, victim->at, back));
}
