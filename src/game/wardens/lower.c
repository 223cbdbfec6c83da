/* The wardens of the last two acts. */
#include "game/wardens/moves.h"
#include "game/wardens/wardens.h"

#include "game/monsters/search.h"
#include "game/rules/fight/combat.h"
#include "game/rules/fight/status.h"
#include "game/rules/ground/fire.h"
#include "game/rules/ground/knock.h"
#include "game/rules/motion.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

enum { PEAL_RANGE = 6 };

/* ---- The Great Candle ---- */

static bool is_alight(const Actor *candle) {
    return status_turns(&candle->statuses, KIND_ALIGHT) > 0;
}

/* When it has burnt down it needs a few turns to set, or its own trail would light it again. */
void great_candle_catch(Game *game, HookCall call) {
    Actor *candle = call.bearer;
    if (is_alight(candle))
        spend_special(candle);
    if (is_alight(candle) || status_turns(&candle->statuses, KIND_GUTTERING) > 0 ||
        !spot_is_burning(spot_at(game, call.at)))
        return;
    game->players_doing = true;
    alert(game, candle, player_at(game));
    afflict(game, KIND_FIRE, candle, (Affliction){KIND_ALIGHT, kind_info(KIND_ALIGHT)->lasts});
    status_set(&candle->statuses, KIND_GUTTERING, kind_info(KIND_GUTTERING)->lasts);
    candle->mark_count = 0;
    game->players_doing = false;
}

void great_candle_drip(Game *game, HookCall call) {
    if (is_alight(call.bearer))
        ignite(game, call.at);
    else
        cover_with(game, kind_info(call.source)->leaves, call.at);
}

bool great_candle_tactic(Game *game, Actor *monster) {
    return special_is_ready(monster) &&
           has_player_in_range(game, monster, kind_info(monster->kind)->range) &&
           mark_line(game, monster, spot_lets_shots_by);
}

/* ---- Great Tom ---- */

bool great_tom_tactic(Game *game, Actor *monster) {
    return special_is_ready(monster) && has_player_in_range(game, monster, PEAL_RANGE) &&
           mark_star(game, monster, player_at(game), false);
}

/* ---- The Registrar ---- */

void registrar_hear(Game *game, HookCall call) {
    Actor *registrar = call.bearer;
    if (room_at(game, call.at) != room_at(game, registrar->at) ||
        actor_has(game, registrar, TAG_DOZING))
        return;
    alert(game, registrar, call.at);
    registrar->startled = false;
    status_set(&registrar->statuses, KIND_DISTURBED, kind_info(KIND_DISTURBED)->lasts);
}

static bool is_register(Spot spot) {
    return spot.fixture == KIND_REGISTER;
}

/* Between noises he goes to stand by the register that is nearest to the last one. */
bool registrar_tactic(Game *game, Actor *monster) {
    if (monster->mood != MOOD_HUNTING || distance_to_player(game, monster) == 1)
        return false;
    if (status_turns(&monster->statuses, KIND_DISTURBED) > 0) {
        status_set(&monster->statuses, KIND_DISTURBED, 0);
        return mark_star(game, monster, monster->goal, false);
    }
    const Point book = find_in_room(game, room_near(game, monster->at), monster->goal, is_register);
    if (point_equal(book, NOWHERE))
        return false;
    if (point_distance(monster->at, book) > 1)
        walk_up_to(game, monster, book);
    return true;
}

static bool is_free_floor(const Game *game, Point at) {
    return room_at(game, at) != NO_ROOM && is_vacant(game, at);
}

void registrar_pounce(Game *game, Actor *monster) {
    const Point centre = monster->marks[0];
    strike_marks(game, monster);
    if (!monster->kind || actor_has(game, monster, TAG_ROOTED) || point_equal(centre, monster->at))
        return;
    const Point landing = nearest_cell(game, centre, is_free_floor);
    if (!point_equal(landing, NOWHERE) && room_at(game, landing) == room_at(game, monster->at))
        actor_throw(game, monster, landing);
}

void effect_strike_off(Game *game, Blow blow, Point at) {
    EACH_MONSTER(monster, game)
        if (monster->kind == KIND_REGISTRAR && room_near(game, monster->at) == room_near(game, at))
            wear_down(game, monster, blow.source,
                      (monster->max_health * kind_info(monster->kind)->percent + 99) / 100);
}

/* ---- The Pit Pony ---- */

static bool gives_way_to_charge(Spot spot) {
    return spot_is_open(spot) || spot_has_prop(spot);
}

static bool is_sound_roof(Spot spot) {
    return !spot_is_under_roof(spot);
}

bool pit_pony_tactic(Game *game, Actor *monster) {
    if (monster->mood != MOOD_HUNTING || distance_to_player(game, monster) == 1)
        return false;
    if (!special_is_ready(monster) ||
        !has_player_in_range(game, monster, kind_info(monster->kind)->range) ||
        !mark_line(game, monster, gives_way_to_charge))
        close_in_by(game, monster, is_sound_roof);
    return true;
}

/* It stops at the first prop or body on its line. */
void pit_pony_charge(Game *game, Actor *monster) {
    const Actor pony = *monster;
    const int32_t length = actor_has(game, monster, TAG_ROOTED) ? 0 : pony.mark_count;
    int32_t run = 0;
    while (run < length && is_vacant(game, pony.marks[run]))
        run++;
    if (run > 0)
        actor_throw(game, monster, pony.marks[run - 1]);
    if (run == length) {
        tell_miss(game, &pony);
    } else if (monster->kind) {
        /* The player chose where to stand, so what falls is the player's doing. */
        game->players_doing = !actor_at(game, pony.marks[run]);
        hurt_at(game, heavy_blow_of(pony.kind), pony.marks[run]);
        game->players_doing = false;
    }
}
