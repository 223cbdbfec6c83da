/* The monsters of the Ice House. */
#include "game/monsters/ice_house.h"
#include "game/monsters/ai.h"

#include "game/rules/fight/combat.h"
#include "game/rules/fight/status.h"
#include "game/rules/ground/fire.h"
#include "game/rules/motion.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

enum { THROW_RANGE = 8, SLEETER_DISTANCE = 4, GLAZE_RANGE = 6, CURLER_REACH = 3, BOWL_LENGTH = 16 };

void effect_glaze(Game *game, Blow blow, Point at) {
    freeze(game, at);
    cover_with(game, kind_info(blow.source)->leaves, at);
    if (blow.harm > 0)
        hurt_at(game, blow, at);
}

void effect_melt(Game *game, Blow blow, Point at) {
    (void)blow;
    if (spot_is_glassy(spot_at(game, at)))
        ignite(game, at);
}

/* Wear never takes its last point. */
void blockhead_wear(Game *game, HookCall call) {
    const int32_t slid = point_distance(call.at, call.bearer->at) - 1;
    const int32_t wear = min32(kind_info(call.source)->amount * slid, call.bearer->health - 1);
    if (wear > 0)
        hurt(game, (Blow){.source = KIND_ICE, .harm = wear, .element = KIND_SLAM}, call.bearer);
}

/* Lists the open squares beside the player that are within a distance of the monster. */
static int32_t add_ring(const Game *game, const Actor *monster, int32_t distance, Point *squares) {
    int32_t count = 0;
    EACH_DIRECTION(way) {
        const Point at = point_step(player_at(game), way);
        if (spot_is_open(spot_at(game, at)) && point_distance(at, monster->at) <= distance)
            squares[count++] = at;
    }
    return count;
}

/* As it backs off, it marks the player's square, and every one that is a step nearer. */
bool sleeter_tactic(Game *game, Actor *monster) {
    if (!has_player_in_range(game, monster, THROW_RANGE))
        return false;
    if (distance_to_player(game, monster) <= SLEETER_DISTANCE)
        back_away(game, monster);
    if (!monster->kind || !special_is_ready(monster) || !sees_player(game, monster))
        return true;
    Point squares[1 + DIRECTIONS] = {player_at(game)};
    const int32_t nearer = distance_to_player(game, monster) - 1;
    return wind_up(game, monster, squares, 1 + add_ring(game, monster, nearer, squares + 1));
}

bool glazier_tactic(Game *game, Actor *monster) {
    if (!has_player_in_range(game, monster, GLAZE_RANGE))
        return false;
    Point ring[DIRECTIONS];
    const int32_t count = add_ring(game, monster, GLAZE_RANGE + 1, ring);
    return !special_is_ready(monster) || (count > 0 && wind_up(game, monster, ring, count));
}

void chilblain_nip(Game *game, HookCall call) {
    if (call.bearer->cooldown > 0 || !call.other)
        return;
    spend_special(call.bearer);
    afflict(game, call.source, call.other,
            (Affliction){KIND_FROSTBITE, kind_info(KIND_FROSTBITE)->lasts});
}

/* Each chilblain beside the square that was left is shaken off. */
void shake_off_chilblains(Game *game, HookCall call) {
    status_set(&call.bearer->statuses, call.source, 0);
    EACH_MONSTER(monster, game) {
        if (monster->kind == KIND_CHILBLAIN && point_distance(monster->at, call.at) == 1)
            afflict(game, KIND_NONE, monster,
                    (Affliction){KIND_STUNNED, kind_info(KIND_CHILBLAIN)->lasts});
    }
}

/* It is kept warm for as long as it hunts, and freezes as soon as it gives up. */
bool frozen_ox_tactic(Game *game, Actor *monster) {
    const bool frozen = status_turns(&monster->statuses, KIND_WARM) == 0;
    if (monster->mood != MOOD_HUNTING) {
        monster->mood = MOOD_ASLEEP;
        status_set(&monster->statuses, KIND_WARM, 0);
        return true;
    }
    status_set(&monster->statuses, KIND_WARM, kind_info(KIND_WARM)->lasts);
    if (frozen)
        afflict(game, KIND_NONE, monster,
                (Affliction){KIND_THAWING, kind_info(KIND_THAWING)->lasts});
    return frozen;
}

/* From a square, through the player and on to the wall. Returns 0 if there is no such line. */
static int32_t bowling_line(const Game *game, Point from, Point *line) {
    const Direction way = direction_towards(from, player_at(game));
    const int32_t distance = point_distance(from, player_at(game));
    int32_t length = 0;
    for (Point at = from; length < BOWL_LENGTH && spot_is_open(spot_at(game, at));
         at = point_step(at, way))
        line[length++] = at;
    const bool reaches = distance > 1 && distance <= THROW_RANGE && distance < length;
    return reaches && point_equal(line[distance], player_at(game)) ? length : 0;
}

/* With no friend at hand, it bowls itself. */
bool curler_tactic(Game *game, Actor *monster) {
    if (!special_is_ready(monster) || !sees_player(game, monster))
        return false;
    Point line[BOWL_LENGTH] = {0};
    bool alone = true;
    EACH_MONSTER(stone, game) {
        if (stone == monster || point_distance(stone->at, monster->at) > CURLER_REACH ||
            actor_has(game, stone, TAG_MASSIVE) || is_ally(game, stone) ||
            !player_sees(game, stone->at))
            continue;
        alone = false;
        const int32_t length = bowling_line(game, stone->at, line);
        if (length == 0)
            continue;
        if (!actor_has(game, stone, TAG_ROOTED))
            status_set(&stone->statuses, KIND_HELD, 1);
        return wind_up(game, monster, line, length);
    }
    const int32_t length = alone ? bowling_line(game, monster->at, line) : 0;
    return length > 0 && wind_up(game, monster, line, length);
}

/* The blow goes to whoever is in the way; and if nobody is, to the one that was bowled. */
void curler_bowl(Game *game, Actor *monster) {
    const Actor curler = *monster;
    Actor *stone = actor_at(game, curler.marks[0]);
    const bool stuck = stone == monster && actor_has(game, monster, TAG_ROOTED);
    if (!stone || is_player(stone) || stuck || curler.mark_count < 2) {
        tell_miss(game, &curler);
        return;
    }
    int32_t last = 0;
    while (last + 1 < curler.mark_count && is_vacant(game, curler.marks[last + 1]))
        last++;
    Actor *struck = last + 1 < curler.mark_count ? actor_at(game, curler.marks[last + 1]) : NULL;
    witness(game, (Event){.type = EVENT_SAID,
                          .text = stone == monster ? "{who} throws itself along the line."
                                                   : "{who} throws {whom} along the line.",
                          .tone = struck ? TONE_WARNING : TONE_GOOD,
                          .who = curler.kind,
                          .whom = stone->kind,
                          .at = stone->at});
    if (!struck)
        push(game, stone, direction_towards(curler.marks[0], curler.marks[1]), last + 1);
    else if (last > 0)
        actor_throw(game, stone, curler.marks[last]);
    Actor *victim = struck ? struck : stone;
    if (victim->kind)
        hurt(game, heavy_blow_of(curler.kind), victim);
}
