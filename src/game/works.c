/* The monsters of the Tallow Works. */
#include "behaviours.h"
#include "combat.h"
#include "effects.h"
#include "mind.h"
#include "noise.h"
#include "senses.h"

enum { BREATH_RANGE = 8, RELIGHT_RANGE = 6, WIFE_DISTANCE = 3, SHOT_RANGE = 9 };

void dripling_burst(Game *game, Actor *monster) {
    Spot *spot = spot_at(game, monster->at);
    if (spot->ground == GROUND_FLOOR && !spot->fixture)
        spot->fixture = KIND_WICK_STUB;
    Flight flight;
    chart_blast(world_chart(game), monster->at, 1, false, &flight);
    witness(game, (Event){.type = EVENT_BURST,
                          .who = monster->kind,
                          .what = KIND_FIRE,
                          .amount = 1,
                          .at = monster->at});
    for (int32_t i = 0; i < flight.blast_count; i++)
        effect_fire(game, heavy_blow_of(monster->kind), flight.blast[i]);
}

bool flue_hog_tactic(Game *game, Actor *monster) {
    const int32_t corridor = corridor_at(game, player_at(game));
    if (!is_poised(monster) || corridor == NO_CORRIDOR ||
        distance_to_player(game, monster) > BREATH_RANGE)
        return false;
    Point flue[MAX_MARKS];
    int32_t count = 0;
    bool at_mouth = false;
    for (int32_t i = 0; i < game->corridors.items[corridor].length && count < MAX_MARKS; i++) {
        const Point at = corridor_cells(game, corridor)[i];
        const int32_t distance = point_distance(at, monster->at);
        at_mouth |= distance <= 1 && spot_is_open(*spot_at(game, at));
        if (distance > 0 && distance <= BREATH_RANGE)
            flue[count++] = at;
    }
    return at_mouth && wind_up(game, monster, flue, count);
}

static Point stub_near(const Game *game, Point centre) {
    for (int32_t y = centre.y - RELIGHT_RANGE; y <= centre.y + RELIGHT_RANGE; y++)
        for (int32_t x = centre.x - RELIGHT_RANGE; x <= centre.x + RELIGHT_RANGE; x++) {
            const Spot spot = chart_spot(world_chart(game), (Point){x, y});
            if (spot.fixture == KIND_WICK_STUB && !spot.haze && is_vacant(game, (Point){x, y}))
                return (Point){x, y};
        }
    return NOWHERE;
}

static bool relight(Game *game, Actor *wife) {
    const Point stub = stub_near(game, wife->at);
    Actor *dripling =
        point_equal(stub, NOWHERE) ? NULL : monster_add(game, KIND_DRIPLING, stub, MOOD_HUNTING);
    if (!dripling)
        return false;
    spot_at(game, stub)->fixture = KIND_NONE;
    alert(game, dripling, wife->goal);
    dripling->startled = true;
    spend_special(wife);
    witness(game,
            (Event){.type = EVENT_RAISED, .who = wife->kind, .whom = KIND_DRIPLING, .at = stub});
    return true;
}

/* She hangs back while she has a dripling to fight for her. */
bool wickwife_tactic(Game *game, Actor *monster) {
    if (is_poised(monster) && relight(game, monster))
        return true;
    const int32_t distance = distance_to_player(game, monster);
    if (monster->mood != MOOD_HUNTING || distance == 1 || distance > WIFE_DISTANCE ||
        !sees_player(game, monster))
        return false;
    EACH_MONSTER(other, game) {
        if (other->kind == KIND_DRIPLING && other->mood == MOOD_HUNTING)
            return true;
    }
    return false;
}

bool caromer_tactic(Game *game, Actor *monster) {
    const int32_t distance = distance_to_player(game, monster);
    Flight flight;
    if (monster->mood != MOOD_HUNTING || distance == 1 || distance > SHOT_RANGE ||
        !point_equal(monster->goal, player_at(game)) ||
        !chart_path(world_chart(game), monster->at, player_at(game), true, &flight) ||
        flight.length > SHOT_RANGE)
        return false;
    return !is_poised(monster) || wind_up(game, monster, flight.path, flight.length);
}

void caromer_shoot(Game *game, Actor *monster) {
    strike_first(game, monster);
}
