/* The monsters of the Drowned Laundry. */
#include "game/monsters/laundry.h"
#include "game/monsters/ai.h"

#include "game/rules/fight/combat.h"
#include "game/rules/fight/status.h"
#include "game/rules/motion.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

enum { HOOK_RANGE = 5 };

/* While its partner has the player, it finds another way in, however long. */
bool mangler_tactic(Game *game, Actor *monster) {
    if (monster->mood != MOOD_HUNTING || distance_to_player(game, monster) == 1)
        return false;
    EACH_MONSTER(partner, game) {
        if (partner->kind != monster->kind || distance_to_player(game, partner) > 1)
            continue;
        alert(game, monster, player_at(game));
        return walk_round(game, monster, player_at(game), partner->at);
    }
    return false;
}

void mangler_hold(Game *game, HookCall call) {
    if (call.bearer->cooldown > 0 || actor_has(game, call.other, TAG_ROOTED))
        return;
    spend_special(call.bearer);
    afflict(game, call.source, call.other, (Affliction){KIND_HELD, kind_info(call.source)->lasts});
}

void mangler_let_go(Game *game, HookCall call) {
    if (distance_to_player(game, call.bearer) == 1)
        status_set(&game->actors[PLAYER].statuses, KIND_HELD, 0);
}

bool sopling_tactic(Game *game, Actor *monster) {
    if (spot_is_wet(spot_at(game, monster->at))) {
        heal(game, monster, kind_info(monster->kind)->amount);
        return false;
    }
    for (Direction way = NORTH;
         way < (Direction)DIRECTIONS && 2 * monster->health < monster->max_health; way++) {
        const Point to = point_step(monster->at, way);
        if (spot_is_wet(spot_at(game, to)) && is_vacant(game, to))
            return walk_towards(game, monster, to);
    }
    return false;
}

bool rinse_hook_tactic(Game *game, Actor *monster) {
    const int32_t distance = distance_to_player(game, monster);
    const bool lurks = room_at(game, player_at(game)) == NO_ROOM;
    if (monster->mood != MOOD_HUNTING || distance > HOOK_RANGE || !sees_player(game, monster))
        return false;
    if (distance == 1)
        return lurks && back_away(game, monster);
    Flight flight;
    if (!grid_path(&game->spots, monster->at, player_at(game), false, &flight))
        return false;
    if (!special_is_ready(monster))
        return lurks;
    /* The line runs one square past the player, so that stepping straight back is no escape. */
    const Point past =
        point_step(player_at(game), direction_towards(flight.path[distance - 2], player_at(game)));
    if (spot_is_open(spot_at(game, past)))
        flight.path[flight.length++] = past;
    return wind_up(game, monster, flight.path, flight.length);
}

void rinse_hook_drag(Game *game, Actor *monster) {
    const Actor hook = *monster;
    Actor *victim = strike_first(game, monster);
    if (!victim || actor_has(game, victim, TAG_MASSIVE))
        return;
    Point line[MAX_MARKS];
    const int32_t length = marks_back_from(&hook, victim->at, line);
    if (length == 0)
        return;
    witness(game, (Event){.type = EVENT_DRAGGED,
                          .who = hook.kind,
                          .whom = victim->kind,
                          .from = victim->at,
                          .at = hook.marks[0]});
    push_along(game, victim, line, length);
}

bool jolt_newt_tactic(Game *game, Actor *monster) {
    if (!special_is_ready(monster) || !sees_player(game, monster))
        return false;
    Flight flight;
    grid_blast(&game->spots, monster->kind, monster->at, &flight);
    for (int32_t i = 0; i < min32(flight.blast_count, MAX_MARKS); i++)
        if (point_equal(flight.blast[i], player_at(game)))
            return wind_up(game, monster, flight.blast + 1, flight.blast_count - 1);
    return false;
}

static bool is_wading(const Game *game, const Actor *actor) {
    return spot_is_wet(spot_at(game, actor->at));
}

static void afflict_once(Game *game, Kind source, Actor *victim, Kind status) {
    if (status_turns(&victim->statuses, status) == 0)
        afflict(game, source, victim, (Affliction){status, kind_info(status)->lasts});
}

void stiffshirt_soak(Game *game, HookCall call) {
    if (!is_wading(game, call.bearer) || status_turns(&call.bearer->statuses, KIND_LIMP) > 0)
        return;
    afflict_once(game, KIND_WATER, call.bearer, KIND_LIMP);
    afflict(game, KIND_NONE, call.bearer,
            (Affliction){KIND_STUNNED, kind_info(KIND_STIFFSHIRT)->lasts});
}

static bool walk_dry_shod(Game *game, Actor *monster) {
    const int32_t cells = size_area(game->size);
    for (int32_t i = 0; i < cells; i++)
        if (spot_is_wet(grid_get(&game->spots, i)))
            game->flags.items[i] |= CELL_SHUNNED;
    *flags_at(game, monster->goal) &= (uint8_t)~CELL_SHUNNED;
    const bool walked = walk_towards(game, monster, monster->goal);
    for (int32_t i = 0; i < cells; i++)
        game->flags.items[i] &= (uint8_t)~CELL_SHUNNED;
    return walked;
}

/* While it has its starch, it takes any dry way that there is, even round a loop. */
bool stiffshirt_tactic(Game *game, Actor *monster) {
    stiffshirt_soak(game, (HookCall){.bearer = monster});
    if (actor_has(game, monster, TAG_HELPLESS))
        return true;
    return monster->mood == MOOD_HUNTING && monster->patience > 0 &&
           distance_to_player(game, monster) > 1 &&
           status_turns(&monster->statuses, KIND_LIMP) == 0 && walk_dry_shod(game, monster);
}

void soaper_powder(Game *game, HookCall call) {
    if (call.other && !is_wading(game, call.other))
        afflict_once(game, call.source, call.other, KIND_POWDERED);
}

void soaper_dissolve(Game *game, HookCall call) {
    if (!is_wading(game, call.bearer))
        return;
    const bool before = game->players_doing;
    game->players_doing = call.bearer->mood == MOOD_HUNTING;
    say_of(game, call.bearer, TONE_GOOD, "{who} dissolves in the water.");
    swallow(game, call.bearer, KIND_WATER);
    game->players_doing = before;
}

bool soaper_tactic(Game *game, Actor *monster) {
    soaper_dissolve(game, (HookCall){.bearer = monster});
    return !monster->kind;
}

void wash_off(Game *game, HookCall call) {
    if (!is_wading(game, call.bearer))
        return;
    status_set(&call.bearer->statuses, call.source, 0);
    say(game, TONE_GOOD, "The soda washes off.");
}
