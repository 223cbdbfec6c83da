/* The wardens of the first two acts. */
#include "game/wardens/moves.h"
#include "game/wardens/wardens.h"

#include "game/monsters/search.h"
#include "game/rules/fight/combat.h"
#include "game/rules/fight/status.h"
#include "game/rules/ground/fire.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

enum { LEAST_LOB = 4, RAM_STUN = 2 };

/* ---- The Stocktaker ---- */

static bool is_bare_chock(Spot spot) {
    return spot.cover == KIND_CHOCK && !spot.fixture && !spot.item.kind;
}

/* He works from the inner side, which is in the row of the stack across the room. */
bool stocktaker_tactic(Game *game, Actor *monster) {
    const int32_t room = room_near(game, monster->at);
    const Point chock = find_in_room(game, room, monster->at, is_bare_chock);
    if (monster->mood != MOOD_HUNTING || point_equal(chock, NOWHERE) ||
        distance_to_player(game, monster) == 1)
        return false;
    const Point post =
        point_step(chock, chock.x < game->layout.rooms.items[room].centre.x ? EAST : WEST);
    if (!point_equal(monster->at, post))
        return walk_towards(game, monster, post);
    if (!is_vacant(game, chock))
        return false;
    if (++monster->door_work < kind_info(monster->kind)->period) {
        say_of(game, monster, TONE_PLAIN, "{who} is stacking barrels.");
        return true;
    }
    monster->door_work = 0;
    set_fixture(game, chock, KIND_BARREL_STACK);
    say_of(game, monster, TONE_PLAIN, "{who} finishes the stack, and counts it.");
    return true;
}

/* ---- The Wakeman ---- */

/* Only spores keep him down. */
void wakeman_wilt(Game *game, HookCall call) {
    Actor *wakeman = call.bearer;
    if (actor_has(game, wakeman, TAG_DOZING))
        wear_down(game, wakeman, KIND_DROWSED, kind_info(call.source)->amount);
    else if (wakeman->mood == MOOD_ASLEEP)
        wakeman->mood = MOOD_WANDERING;
}

/* There is floor all round it, so a puffball here is in nobody's way. */
static bool can_grow_puffball(const Game *game, Point at) {
    bool clear = !spot_at(game, at).fixture && !spot_at(game, at).item.kind;
    EACH_DIRECTION(way) {
        const Spot next = spot_at(game, point_step(at, way));
        clear =
            clear && ground_is_in_room(next.ground) && !spot_is_solid(next) && !spot_knocked(next);
    }
    return clear;
}

bool wakeman_tactic(Game *game, Actor *monster) {
    const Point at = player_at(game);
    const int32_t distance = distance_to_player(game, monster);
    if (monster->mood != MOOD_HUNTING || distance == 1)
        return false;
    if (special_is_ready(monster) && distance >= LEAST_LOB && sees_player(game, monster))
        return wind_up(game, monster, &at, 1);
    return close_in_by(game, monster, spot_is_open);
}

void wakeman_lob(Game *game, Actor *monster) {
    const Point at = monster->marks[0];
    if (actor_at(game, at) || !can_grow_puffball(game, at)) {
        strike_first(game, monster);
        return;
    }
    set_cover(game, at, kind_info(monster->kind)->leaves);
    say_of(game, monster, TONE_PLAIN, "{who} throws a puffball, and it takes root.");
}

/* ---- The Laundress ---- */

void effect_slop(Game *game, Blow blow, Point at) {
    hurt_at(game, blow, at);
    cover_with(game, kind_info(blow.source)->leaves, at);
}

/* If she is left on dry floor or on ice, she throws water until she can step into it. */
bool laundress_tactic(Game *game, Actor *monster) {
    if (monster->mood != MOOD_HUNTING)
        return true;
    if (spot_is_wet(spot_at(game, monster->at)))
        heal(game, monster, kind_info(monster->kind)->amount);
    if (distance_to_player(game, monster) == 1)
        return false;
    if (!close_in_by(game, monster, spot_is_wet) && special_is_ready(monster) &&
        sees_player(game, monster))
        mark_line(game, monster, spot_lets_shots_by);
    return true;
}

/* ---- The Dowager ---- */

void effect_frost(Game *game, Blow blow, Point at) {
    hurt_at(game, blow, at);
    if (!freeze(game, at) && !actor_at(game, at))
        cover_with(game, kind_info(blow.source)->leaves, at);
}

bool dowager_tactic(Game *game, Actor *monster) {
    return special_is_ready(monster) && is_in_line(game, monster) &&
           has_player_in_range(game, monster, kind_info(monster->kind)->range) &&
           mark_line(game, monster, spot_lets_shots_by);
}

void dowager_crack(Game *game, HookCall call) {
    Actor *dowager = call.bearer;
    say_of(game, dowager, TONE_GOOD, "You slide into {who}, and she cracks.");
    alert(game, dowager, player_at(game));
    dowager->startled = false;
    afflict(game, KIND_NONE, dowager, (Affliction){KIND_STUNNED, RAM_STUN});
    wear_down(game, dowager, KIND_SLAM, call.amount * kind_info(call.source)->amount);
}
