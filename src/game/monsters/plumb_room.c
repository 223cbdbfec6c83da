/* The Plumbwright, who knows the level as well as the generator does. */
#include "game/monsters/plumb_room.h"
#include "game/monsters/ai.h"

#include "game/rules/collapse.h"
#include "game/rules/combat.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

enum { PLUMB_RANGE = 7, CROSS_ARM = 2, REOPEN_PERCENT = 50, FELL_PERCENT = 40 };

static const Kind HELPERS[] = {KIND_KEG_RAM, KIND_MANGLER, KIND_DRIPLING, KIND_CAROMER};

/* Opens a fallen corridor, and something climbs out of it. */
static bool call_help(Game *game, Actor *boss) {
    for (int32_t corridor = 0; corridor < game->corridors.count; corridor++) {
        if (!corridor_has_fallen(game, corridor))
            continue;
        corridor_reopen(game, corridor);
        spend_special(boss);
        const Kind kind = HELPERS[rng_below(&game->rng, COUNT_OF(HELPERS))];
        const Point middle =
            corridor_cells(game, corridor)[game->corridors.items[corridor].length / 2];
        Actor *helper = monster_add(game, kind, middle, MOOD_HUNTING);
        if (helper) {
            alert(game, helper, player_at(game));
            witness(game, (Event){.type = EVENT_RAISED,
                                  .who = boss->kind,
                                  .whom = player_sees(game, middle) ? kind : KIND_NONE,
                                  .at = boss->at});
        }
        return true;
    }
    return false;
}

/* An upright or a slanting cross, centred on the player: one step off its arms is safe. */
static bool mark_cross(Game *game, Actor *boss) {
    Point cross[1 + STRAIGHT_DIRECTIONS * CROSS_ARM] = {player_at(game)};
    int32_t count = 1;
    const int32_t first = rng_percent(&game->rng, 50) ? NORTH : NORTH_EAST;
    for (int32_t way = first; way < first + STRAIGHT_DIRECTIONS; way++) {
        Point at = point_step(player_at(game), (Direction)way);
        for (int32_t i = 0; i < CROSS_ARM && spot_is_open(*spot_at(game, at));
             i++, at = point_step(at, (Direction)way))
            cross[count++] = at;
    }
    return wind_up(game, boss, cross, count);
}

static bool can_fell(const Game *game, const Actor *boss, int32_t corridor) {
    return corridor_can_fall(game, corridor) && corridor_at(game, boss->at) != corridor &&
           game->corridors.items[corridor].length <= MAX_MARKS;
}

static bool mark_corridor(Game *game, Actor *boss, int32_t corridor) {
    return can_fell(game, boss, corridor) && wind_up(game, boss, corridor_cells(game, corridor),
                                                     game->corridors.items[corridor].length);
}

static bool cut_off_retreat(Game *game, Actor *boss) {
    const int32_t room = room_near(game, player_at(game));
    for (const RdExit *way = rd_first_exit(&game->graph, room); way;
         way = rd_next_exit(&game->graph, way))
        if (mark_corridor(game, boss, way->corridor))
            return true;
    return false;
}

/* Once roused he never loses the trail, though a decoy still turns his head. */
bool plumbwright_tactic(Game *game, Actor *monster) {
    if (actor_has(game, monster, TAG_OBLIVIOUS))
        return false;
    alert(game, monster, player_at(game));
    monster->startled = false;
    if (!is_poised(monster) || distance_to_player(game, monster) > PLUMB_RANGE)
        return false;
    return mark_corridor(game, monster, corridor_at(game, player_at(game))) ||
           (rng_percent(&game->rng, REOPEN_PERCENT) && call_help(game, monster)) ||
           (rng_percent(&game->rng, FELL_PERCENT) && cut_off_retreat(game, monster)) ||
           (sees_player(game, monster) && mark_cross(game, monster));
}

static bool marks_whole_corridor(const Game *game, const Actor *boss, int32_t corridor) {
    for (int32_t i = 0; i < boss->mark_count; i++)
        if (corridor_at(game, boss->marks[i]) != corridor)
            return false;
    return boss->mark_count == game->corridors.items[corridor].length;
}

void plumbwright_strike(Game *game, Actor *monster) {
    const int32_t corridor = corridor_at(game, monster->marks[0]);
    if (can_fell(game, monster, corridor) && marks_whole_corridor(game, monster, corridor))
        corridor_fall(game, corridor, heavy_blow_of(monster->kind));
    else
        strike_marks(game, monster);
}
