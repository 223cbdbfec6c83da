/* The Plumbwright, who knows the level as well as the generator does, and his tools. */
#include "game/monsters/plumb_room.h"
#include "game/monsters/ai.h"

#include "base/sight.h"
#include "game/rules/fight/combat.h"
#include "game/rules/graph/collapse.h"
#include "game/rules/graph/escape.h"
#include "game/rules/ground/fire.h"
#include "game/rules/noise.h"
#include "game/rules/pursuit.h"
#include "game/rules/senses.h"
#include "game/tools.h"
#include "game/wardens/moves.h"

enum { PLUMB_RANGE = 7, POUR_RADIUS = 2, WATER_REACH = 3, SWEEP = 2 };

static bool is_ready(const Game *game, const Actor *boss, int32_t range) {
    return special_is_ready(boss) && distance_to_player(game, boss) <= range;
}

_Static_assert((2 * WATER_REACH + 1) * (2 * WATER_REACH + 1) <= MAX_MARKS, "room for every mark");

static bool is_in_sight(const Game *game, const Sight *sight, Point at) {
    for (int32_t i = 0; i < sight->count; i++)
        if (point_equal(grid_point(game->size, sight->items[i]), at))
            return true;
    return false;
}

/* The cells near a place that are in line of sight from it, and pass the test. */
static int32_t cells_round(const Game *game, Point centre, int32_t reach, SpotTest *test,
                           Point cells[MAX_MARKS]) {
    Sight sight;
    sight_cast(&sight, world_mask(game, CELL_OPAQUE), centre, 2 * reach);
    int32_t count = 0;
    for (Point at = {0, centre.y - reach}; at.y <= centre.y + reach; at.y++)
        for (at.x = centre.x - reach; at.x <= centre.x + reach; at.x++)
            if (is_in_sight(game, &sight, at) && test(spot_at(game, at)))
                cells[count++] = at;

    return count;
}

/* ---- The hod ---- */

/* It costs him no time. */
static void mend(Game *game, Actor *boss) {
    const Tools tools = tools_of(game->seed.value);
    bool by_wall = false;
    EACH_DIRECTION(way)
        by_wall |= !ground_is_walkable(spot_at(game, point_step(boss->at, way)).ground);
    for (int32_t i = 0; i < TOOLS_HELD && by_wall && !spot_is_wet(spot_at(game, boss->at)); i++)
        heal(game, boss, healing_of(tools.kinds[i], boss->max_health));
}

/* ---- The mallet ---- */

static bool can_fell(const Game *game, const Actor *boss, int32_t corridor) {
    return corridor_can_fall(game, corridor) && corridor_at(game, boss->at) != corridor &&
           game->layout.corridors.items[corridor].length <= MAX_MARKS;
}

static bool mark_corridor(Game *game, Actor *boss, int32_t corridor) {
    if (!can_fell(game, boss, corridor))
        return false;
    say_of(game, boss, TONE_WARNING, "{who} lifts his mallet at a loop.");
    return wind_up(game, boss, corridor_cells(game, corridor),
                   game->layout.corridors.items[corridor].length);
}

bool mallet_tactic(Game *game, Actor *monster) {
    if (!is_ready(game, monster, PLUMB_RANGE))
        return false;
    const int32_t room = room_at(game, player_at(game));
    if (room == NO_ROOM)
        return mark_corridor(game, monster, corridor_at(game, player_at(game)));
    /* He leaves time to get away: in a room, he starts only once he has been hurt. */
    for (const RdExit *way = rd_first_exit(&game->layout.graph, room);
         way && monster->health < monster->max_health; way = rd_next_exit(&game->layout.graph, way))
        if (mark_corridor(game, monster, way->corridor))
            return true;
    return false;
}

static bool marks_whole_corridor(const Game *game, const Actor *boss, int32_t corridor) {
    for (int32_t i = 0; i < boss->mark_count; i++)
        if (corridor_at(game, boss->marks[i]) != corridor)
            return false;
    return boss->mark_count == game->layout.corridors.items[corridor].length;
}

static void fell(Game *game, Actor *boss, int32_t corridor) {
    const Actor striker = *boss;
    const Point door = corridor_door(game, corridor, room_near(game, player_at(game)));
    corridor_fall(game, corridor, heavy_blow_of(striker.kind));
    const Actor *helper = pursuer_climbs_out(game, door);
    if (helper)
        announce(game, (Event){.type = EVENT_RAISED,
                               .who = striker.kind,
                               .whom = player_sees(game, helper->at) ? helper->kind : KIND_NONE,
                               .at = helper->at});
}

/* ---- The spirit level ---- */

bool spirit_level_tactic(Game *game, Actor *monster) {
    Point cells[MAX_MARKS];
    if (!is_ready(game, monster, PLUMB_RANGE) || !sees_player(game, monster))
        return false;
    if (spot_is_wet(spot_at(game, player_at(game)))) {
        say_of(game, monster, TONE_WARNING, "{who} sets his spirit level on the water.");
        return wind_up(game, monster, cells,
                       cells_round(game, player_at(game), WATER_REACH, spot_is_wet, cells));
    }
    if (distance_to_player(game, monster) > POUR_RADIUS)
        return false;
    const int32_t count = cells_round(game, player_at(game), POUR_RADIUS, spot_is_open, cells);
    for (int32_t i = 0; i < count; i++)
        cover_with(game, KIND_WATER, cells[i]);
    if (!spot_is_wet(spot_at(game, player_at(game))))
        return false;
    say_of(game, monster, TONE_WARNING, "{who} pours water round you. Get to dry floor!");
    spend_special(monster);
    return true;
}

/* ---- The dividers ---- */

/* Floor only, and not in the lee of anything that stands beside him. */
static bool is_swept(const Game *game, Point centre, Point at) {
    const Point way = {at.x - centre.x, at.y - centre.y};
    const Point between[] = {{centre.x + way.x / SWEEP, centre.y + way.y / SWEEP},
                             {centre.x + sign32(way.x), centre.y + sign32(way.y)}};
    return spot_lets_shots_by(spot_at(game, between[0])) &&
           spot_lets_shots_by(spot_at(game, between[1])) && !point_equal(at, centre) &&
           room_at(game, at) != NO_ROOM && spot_is_open(spot_at(game, at));
}

bool dividers_tactic(Game *game, Actor *monster) {
    if (!is_ready(game, monster, SWEEP) || !is_swept(game, monster->at, player_at(game)))
        return false;
    Point cells[MAX_MARKS];
    int32_t count = 0;
    const Rect area = rect_around(monster->at, SWEEP);
    EACH_CELL(at, area)
        if (is_swept(game, monster->at, at))
            cells[count++] = at;
    say_of(game, monster, TONE_WARNING, "{who} opens his dividers.");
    return wind_up(game, monster, cells, count);
}

/* ---- The Plumbwright ---- */

/* The second half of the fight. Even a stun does not put it off. */
void plumbwright_let_go(Game *game, HookCall call) {
    Actor *boss = call.bearer;
    if (game->escaping || 100 * boss->health > kind_info(boss->kind)->percent * boss->max_health)
        return;
    status_set(&boss->statuses, KIND_WARDING, 0);
    say(game, TONE_WARNING, "The Plumbwright drops his guard. He will now follow you anywhere.");
    escape_begin(game);
}

/* Once roused he never loses the trail, though a decoy still turns his head. He uses either of
 * his tools that will serve, and swings the plumb if neither will. */
bool plumbwright_tactic(Game *game, Actor *monster) {
    if (actor_has(game, monster, TAG_OBLIVIOUS))
        return false;
    alert(game, monster, player_at(game));
    monster->startled = false;
    drain_seep(game);
    mend(game, monster);
    const Tools tools = tools_of(game->seed.value);
    Rng rng = luck(game, "tool");
    for (int32_t i = 0, first = rng_below(&rng, TOOLS_HELD); i < TOOLS_HELD; i++) {
        Tactic *use = kind_info(tools.kinds[(first + i) % TOOLS_HELD])->tactic;
        if (use && use(game, monster))
            return true;
    }
    return is_ready(game, monster, SWEEP) && sees_player(game, monster) &&
           mark_star(game, monster, player_at(game), game->turn % 2);
}

void plumbwright_strike(Game *game, Actor *monster) {
    const int32_t corridor = corridor_at(game, monster->marks[0]);
    mend(game, monster);
    if (can_fell(game, monster, corridor) && marks_whole_corridor(game, monster, corridor))
        fell(game, monster, corridor);
    else
        strike_marks(game, monster);
}
