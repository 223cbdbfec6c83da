/* The monsters of the Tallow Works. */
#include "game/monsters/works.h"

#include "game/monsters/ai.h"
#include "game/rules/ground/fire.h"
#include "game/rules/noise.h"
#include "game/rules/senses.h"

enum { BREATH_RANGE = 8, WIFE_DISTANCE = 3, SHOT_RANGE = 9 };

bool flue_hog_tactic(Game *game, Actor *monster) {
    const int32_t corridor = corridor_at(game, player_at(game));
    if (!special_is_ready(monster) || corridor == NO_CORRIDOR ||
        distance_to_player(game, monster) > BREATH_RANGE)
        return false;
    Point flue[MAX_MARKS];
    int32_t count = 0;
    bool at_mouth = false;
    for (int32_t i = 0; i < game->layout.corridors.items[corridor].length && count < MAX_MARKS;
         i++) {
        const Point at = corridor_cells(game, corridor)[i];
        const int32_t distance = point_distance(at, monster->at);
        at_mouth |= distance <= 1 && spot_is_open(spot_at(game, at));
        if (distance > 0 && distance <= BREATH_RANGE)
            flue[count++] = at;
    }
    return at_mouth && wind_up(game, monster, flue, count);
}

static Point remains_near(const Game *game, Kind remains, Point centre) {
    const Rect area = rect_around(centre, kind_info(KIND_WICKWIFE)->distance);
    EACH_CELL(at, area) {
        const Spot spot = grid_spot(&game->spots, at);
        if (spot.fixture == remains && !spot.haze && is_vacant(game, at))
            return at;
    }
    return NOWHERE;
}

static bool relight(Game *game, Actor *wife) {
    const Kind raised = kind_info(wife->kind)->revives;
    const Point stub = remains_near(game, kind_info(raised)->remains, wife->at);
    Actor *dripling = hunter_add(game, raised, stub, wife->goal);
    if (!dripling)
        return false;
    set_fixture(game, stub, KIND_NONE);
    spend_special(wife);
    witness(game, (Event){.type = EVENT_RAISED, .who = wife->kind, .whom = raised, .at = stub});
    return true;
}

/* She hangs back while she has a dripling to fight for her. */
bool wickwife_tactic(Game *game, Actor *monster) {
    if (special_is_ready(monster) && relight(game, monster))
        return true;
    const int32_t distance = distance_to_player(game, monster);
    if (monster->mood != MOOD_HUNTING || distance == 1 || distance > WIFE_DISTANCE ||
        !sees_player(game, monster))
        return false;
    EACH_MONSTER(other, game) {
        if (other->kind == kind_info(monster->kind)->revives && other->mood == MOOD_HUNTING)
            return true;
    }
    return false;
}

bool caromer_tactic(Game *game, Actor *monster) {
    const int32_t distance = distance_to_player(game, monster);
    Flight flight;
    if (monster->mood != MOOD_HUNTING || distance == 1 || distance > SHOT_RANGE ||
        !point_equal(monster->goal, player_at(game)) ||
        !grid_path(&game->spots, monster->at, player_at(game), true, &flight) ||
        flight.length > SHOT_RANGE)
        return false;
    return !special_is_ready(monster) || wind_up(game, monster, flight.path, flight.length);
}

void caromer_shoot(Game *game, Actor *monster) {
    strike_first(game, monster);
}

void chandler_slop(Game *game, HookCall call) {
    EACH_DIRECTION(way)
        cover_with(game, kind_info(call.source)->leaves, point_step(call.at, way));
}

/* Under itself as well as behind, so that a fire can catch it up. */
void suet_sweat(Game *game, HookCall call) {
    cover_with(game, kind_info(call.source)->leaves, call.at);
    cover_with(game, kind_info(call.source)->leaves, call.bearer->at);
}
