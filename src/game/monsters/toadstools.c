/* The monsters of the Toadstool Beds. */
#include "game/monsters/toadstools.h"
#include "game/monsters/ai.h"

#include "game/monsters/search.h"
#include "game/rules/fight/blast.h"
#include "game/rules/fight/combat.h"
#include "game/rules/fight/status.h"
#include "game/rules/ground/fire.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

enum { THROW_RANGE = 5, GRAZING_RANGE = 4, MOST_HEALTH_GAINED = 10 };
enum { STARED_SLEEP = 8 };

/* Marks those of the nine squares round a centre that pass the test. The centre is struck last. */
static bool mark_round(Game *game, Actor *monster, Point centre, SpotTest *test) {
    Point squares[DIRECTIONS + 1];
    int32_t count = 0;
    for (int32_t i = 0; i <= DIRECTIONS; i++) {
        const Point at = i < DIRECTIONS ? point_step(centre, (Direction)i) : centre;
        if (test(spot_at(game, at)) && !point_equal(at, monster->at))
            squares[count++] = at;
    }
    return count > 0 && wind_up(game, monster, squares, count);
}

bool puffling_tactic(Game *game, Actor *monster) {
    return monster->mood == MOOD_HUNTING && distance_to_player(game, monster) == 1 &&
           mark_round(game, monster, monster->at, spot_is_open);
}

/* It will not waste itself on a player who has stepped away, so it has to be dealt with. */
void puffling_pop(Game *game, Actor *monster) {
    if (distance_to_player(game, monster) > 1) {
        say_of(game, monster, TONE_WARNING, "{who} does not burst, because you are too far away.");
        return;
    }
    strike_marks(game, monster);
    if (monster->kind)
        swallow(game, monster, monster->kind);
}

/* The player's blow sends it straight away, as far as a wall or the first one in its path. */
void puffling_roll(Game *game, HookCall call) {
    Point at = call.at;
    if (game->players_doing && !point_equal(at, player_at(game))) {
        const Direction way = direction_towards(player_at(game), at);
        for (int32_t i = 0; i < kind_info(call.source)->distance && !actor_at(game, at) &&
                            spot_is_open(spot_at(game, point_step(at, way)));
             i++)
            at = point_step(at, way);
    }
    say_of(game, call.bearer, TONE_WARNING,
           point_equal(at, call.at) ? "It bursts where it stands." : "It rolls away, and bursts.");
    set_off(game, KIND_PUFFBALL, at);
}

static bool is_exposed(Spot spot) {
    return spot_is_open(spot) && !kind_has(spot.cover, TAG_OPAQUE) &&
           !kind_has(spot.haze, TAG_OPAQUE);
}

/* It hangs where it is for as long as it has the player in view. */
bool grit_bat_tactic(Game *game, Actor *monster) {
    return has_player_in_range(game, monster, THROW_RANGE) &&
           (!special_is_ready(monster) || mark_round(game, monster, player_at(game), is_exposed));
}

/* The others wait before they regrow it, which gives the player time to stand on its stump. */
void ringcap_fall(Game *game, HookCall call) {
    cover_with(game, KIND_STUMP, call.at);
    EACH_MONSTER(fellow, game) {
        if (fellow->kind == call.source &&
            point_distance(fellow->at, call.at) <= kind_info(KIND_RINGCAP)->distance)
            spend_special(fellow);
    }
}

static bool has_stump(Spot spot) {
    return kind_info(spot.cover)->occupant != KIND_NONE;
}

/* Each regrowth costs it a point of health, and is no stronger than it, so a ring runs out. */
bool ringcap_tactic(Game *game, Actor *monster) {
    if (has_stump(spot_at(game, player_at(game))) &&
        distance_to_player(game, monster) <= kind_info(KIND_RINGCAP)->distance) {
        game->players_doing = true;
        hurt(game, blow_of(KIND_STUMP), monster);
        game->players_doing = false;
        return true;
    }
    if (monster->mood != MOOD_HUNTING || monster->health == 1)
        return false;
    const Point stump =
        find_nearby(game, monster->at, kind_info(KIND_RINGCAP)->distance, has_stump);
    if (point_equal(stump, NOWHERE) || point_equal(stump, monster->at))
        return false;
    if (!special_is_ready(monster))
        return distance_to_player(game, monster) > 1;
    Actor *shoot = hunter_add(game, monster->kind, stump, monster->goal);
    if (!shoot)
        return false;
    set_cover(game, stump, KIND_NONE);
    monster->health--;
    shoot->health = min32(shoot->health, monster->health);
    spend_special(monster);
    say_of(game, shoot, TONE_WARNING, "A ringcap grows back from its stump.");
    return true;
}

static bool has_caps(Spot spot) {
    return kind_has(spot.cover, TAG_TRAMPLED) && kind_has(spot.cover, TAG_OPAQUE);
}

/* It would rather eat than fight, until it is full or the player is upon it. */
bool glutton_slug_tactic(Game *game, Actor *monster) {
    if (monster->mood != MOOD_HUNTING || distance_to_player(game, monster) == 1 ||
        monster->max_health >= kind_info(monster->kind)->health + MOST_HEALTH_GAINED)
        return false;
    const Point cap = find_nearby(game, monster->at, GRAZING_RANGE, has_caps);
    if (point_equal(cap, NOWHERE))
        return false;
    if (point_distance(monster->at, cap) > 1)
        return walk_towards(game, monster, cap);
    if (!special_is_ready(monster))
        return true;
    set_cover(game, cap, KIND_NONE);
    look_around(game);
    monster->max_health += kind_info(monster->kind)->amount;
    monster->health += kind_info(monster->kind)->amount;
    spend_special(monster);
    say_of(game, monster, TONE_WARNING, "{who} eats a cap, and gains HP.");
    return true;
}

static void dash(Game *game, Actor *monster) {
    for (int32_t i = 0; i < kind_info(KIND_TIPTOE)->distance && monster->kind &&
                        distance_to_player(game, monster) > 1;
         i++) {
        /* It stops short of whatever could hurt the player before it had been seen. */
        const Rect near = rect_around(monster->at, 2);
        if ((i > 0 && grid_has(&game->spots, near, spot_has_trap)) ||
            actor_has(game, monster, TAG_HELPLESS) ||
            !walk_towards(game, monster, player_at(game)) || monster->door_work > 0)
            return;
    }
}

static bool is_watched(const Game *game, const Actor *monster) {
    return player_sees(game, monster->at) && !has_caps(spot_at(game, monster->at));
}

static void endure_stare(Game *game, Actor *monster, int32_t turns_left) {
    if (turns_left == 0) {
        say_of(game, monster, TONE_WARNING, "{who} stops moving while you watch it.");
        status_set(&monster->statuses, KIND_WATCHED, kind_info(KIND_WATCHED)->lasts);
    } else if (turns_left > 1) {
        status_set(&monster->statuses, KIND_WATCHED, turns_left);
    } else {
        afflict(game, KIND_NONE, monster, (Affliction){KIND_DROWSED, STARED_SLEEP});
    }
}

/* A stare that is broken has to start again. */
bool tiptoe_tactic(Game *game, Actor *monster) {
    const int32_t turns_left = status_turns(&monster->statuses, KIND_WATCHED);
    status_set(&monster->statuses, KIND_WATCHED, 0);
    if (monster->mood != MOOD_HUNTING)
        return is_watched(game, monster);
    if (distance_to_player(game, monster) == 1 || monster->patience == 0)
        return false;
    if (is_watched(game, monster))
        endure_stare(game, monster, turns_left);
    else
        dash(game, monster);
    return true;
}

static bool has_puffball(Spot spot) {
    return kind_has(spot.cover, TAG_FRAGILE);
}

static bool hinders(Spot spot) {
    return spot.ground != GROUND_FLOOR || spot.fixture || spot.item.kind || has_puffball(spot);
}

/* Beside the player and towards the picker, but only where there is a way all round it. */
static bool throw_puffball(Game *game, Actor *monster) {
    Point best = NOWHERE;
    int32_t least = INT32_MAX;
    EACH_DIRECTION(way) {
        const Point at = point_step(player_at(game), way);
        const int32_t distance = point_manhattan(at, monster->at);
        if (distance < least && is_vacant(game, at) && !spot_at(game, at).cover &&
            !spot_at(game, at).haze && !grid_has(&game->spots, rect_around(at, 1), hinders)) {
            best = at;
            least = distance;
        }
    }
    if (point_equal(best, NOWHERE))
        return false;
    cover_with(game, KIND_PUFFBALL, best);
    say_of(game, monster, TONE_WARNING, "{who} throws a puffball next to you.");
    return true;
}

bool picker_tactic(Game *game, Actor *monster) {
    if (!has_player_in_range(game, monster, THROW_RANGE))
        return false;
    if (!special_is_ready(monster))
        return true;
    const Point puffball = find_nearby(game, player_at(game), 1, has_puffball);
    return point_equal(puffball, NOWHERE) ? throw_puffball(game, monster)
                                          : mark_round(game, monster, puffball, spot_is_open);
}
