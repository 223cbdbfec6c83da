/* The second half of a forecast: the worst that the monsters and the level could do in answer. */
#include "game/common/grid_geometry.h"
#include "game/common/hero.h"
#include "game/view/damage.h"
#include "game/view/forecast/level_harm.h"
#include "game/view/forecast/monster_reach.h"
#include "game/view/forecast/player_places.h"
#include "game/view/forecast/victims.h"

/* Furniture stops darts, but may be gone before they fly, so only the room's walls count. */
static Rect lane_through(const View *view, Point trap) {
    int32_t left = trap.x, right = trap.x;
    while (ground_is_in_room(view_spot(view, (Point){left, trap.y}).ground))
        left--;
    while (ground_is_in_room(view_spot(view, (Point){right, trap.y}).ground))
        right++;
    return (Rect){left, trap.y, right - left + 1, 1};
}

static bool blast_may_reach(const Turn *turn, Kind kind, Point centre) {
    if (kind_has(kind, TAG_LANE))
        return may_be_in(turn, lane_through(turn->view, centre));
    Flight flight;
    grid_blast(turn->view->spots, kind, centre, &flight);
    for (int32_t i = 0; i < flight.blast_count; i++)
        if (may_be_within(turn, flight.blast[i], 0))
            return true;
    return false;
}

static Harm trap_harm_from(const Turn *turn, Point at) {
    const Spot spot = view_spot(turn->view, at);
    if (!spot_has_trap(spot) || kind_info(spot.fixture)->harm == 0 ||
        !blast_may_reach(turn, spot.fixture, at))
        return (Harm){0};
    return worst_of_blow(&turn->player, blow_of(spot.fixture));
}

/* From a known trap that the monster may step, slide, charge or be put onto. */
static Harm sprung_harm(const Turn *turn, const Sighting *monster) {
    const View *view = turn->view;
    const Rect area = range_of(turn, monster);
    Harm worst = {0};
    EACH_CELL(at, area)
        if (!point_equal(at, monster->at))
            worst = harm_either(worst, trap_harm_from(turn, at));
    for (int32_t i = 0; i < view->mark_count; i++)
        if (view->marks[i].attacker == monster->id)
            worst = harm_either(worst, trap_harm_from(turn, view->marks[i].at));
    /* One that is shoved or dragged onto a trap may go on to step onto another. */
    const bool moved = (turn->shove > 0 && forecast_victim(turn->forecast, monster)) ||
                       sighting_has(monster, TAG_SWIFT);
    return moved ? harm_both(worst, worst) : worst;
}

/* The most that the player's relics and traits could deal to a monster by harm of their own. */
static int32_t side_harm(const Turn *turn) {
    int32_t harm = 0;
    for (int32_t i = 0; i < turn->player.count; i++) {
        const KindInfo *row = kind_info(turn->player.kinds[i]);
        harm += row->category == CATEGORY_RELIC || row->category == CATEGORY_TRAIT ? row->harm : 0;
    }
    return harm * max32(1, turn->forecast->victim_count);
}

/* The most that the level could deal to a monster: its ground, roof, marks, statuses, a slam, and
 * any traps or bursts close by. */
static int32_t stray_harm(const Turn *turn, const Sighting *monster, Rect area) {
    const View *view = turn->view;
    const Sources victim = sources_of_sighting(monster);
    int32_t harm =
        worst_ground_harm(turn, &victim, area).total + marked_harm(turn, &victim, &area, 1).total +
        status_harm(&victim, &monster->statuses).total + roof_harm(turn, &victim, area).total;
    const bool shoved = turn->shove > 0 && forecast_victim(turn->forecast, monster);
    if (shoved || (view_spot(view, monster->at).flags & SPOT_MARKED))
        harm += harm_to(&victim, blow_of(KIND_SLAM));
    const Rect rows = {monster->at.x - MAX_FLIGHT, area.y, 2 * MAX_FLIGHT + 1, area.height};
    EACH_CELL(at, rows) {
        const Kind fixture = view_spot(view, at).fixture;
        const bool clings = kind_has(fixture, TAG_PIT) && sources_have(&victim, TAG_MASSIVE) &&
                            rect_contains(rect_grown(area, 1), at);
        if (kind_has(fixture, TAG_LANE) || clings)
            harm += harm_to(&victim, blow_of(fixture));
    }
    EACH_SIGHTING(other, view) {
        const Blow burst = last_blow_of(other);
        if (other != monster && burst.source &&
            rect_overlaps(area, rect_grown(range_of(turn, other), kind_info(burst.source)->radius)))
            harm += harm_to(&victim, burst);
    }
    return harm;
}

/* Its blow, its burst, or both. */
static int32_t monster_harm(const Turn *turn, const Sighting *monster) {
    const int32_t blow =
        may_strike(turn, monster) ? harm_to(&turn->player, blow_of(monster->kind)) : 0;
    const Blow last = last_blow_of(monster);
    if (!last.source)
        return blow;
    const Victim *victim = forecast_victim(turn->forecast, monster);
    const int32_t left = monster->health - (victim ? victim->harm : 0);
    const int32_t radius = kind_info(last.source)->radius;
    const int32_t burst = harm_to(&turn->player, last);
    const bool may_survive = !victim || victim->harm < monster->health;
    const Rect range = range_of(turn, monster);
    const bool marked = view_spot(turn->view, monster->at).flags & SPOT_MARKED;
    if (may_survive &&
        (marked || monster->winding_up || may_be_in(turn, rect_grown(range, radius))) &&
        stray_harm(turn, monster, range) + side_harm(turn) >= max32(1, left))
        return blow + burst;
    return left <= 0 && may_be_within(turn, monster->at, radius) ? max32(blow, burst) : blow;
}

/* From what it may raise from remains beside the player, only for a marked attack to burst it. */
static int32_t raised_harm(const Turn *turn, const Sighting *monster) {
    const KindInfo *raised = kind_info(kind_info(monster->kind)->revives);
    if (!raised->tags[TAG_BURSTS] || mood_is_unaware(monster->mood))
        return 0;
    for (int32_t i = 0; i < turn->view->mark_count; i++) {
        const Point at = turn->view->marks[i].at;
        if (view_spot(turn->view, at).fixture == raised->remains &&
            may_be_within(turn, at, raised->radius))
            return harm_to(&turn->player, heavy_blow_of(kind_info(monster->kind)->revives));
    }
    return 0;
}

/* A status is no protection in the turn that it runs out, nor one that roots once its bearer has
 * been moved. */
static void drop_lapsing_protection(Turn *turn) {
    const View *view = turn->view;
    const bool moved = turn->place_count > 1 || !point_equal(turn->forecast->end, view->at);
    for (int32_t i = 0; i < view->statuses.count; i++) {
        const Affliction status = view->statuses.items[i];
        const bool lapses = status.turns <= 1 || (moved && kind_has(status.kind, TAG_ROOTED));
        for (int32_t j = 0; lapses && j < turn->player.count; j++)
            if (turn->player.kinds[j] == status.kind && kind_info(status.kind)->resists[0].against)
                turn->player.kinds[j] = KIND_NONE;
    }
}

static Harm worst_answer(Turn *turn) {
    const View *view = turn->view;
    add_displacements(turn);
    drop_lapsing_protection(turn);
    Harm ground = {0}, roof = {0};
    for (int32_t i = 0; i < turn->place_count; i++) {
        ground = harm_either(ground, worst_ground_harm(turn, &turn->player, turn->places[i]));
        roof = harm_either(roof, roof_harm(turn, &turn->player, turn->places[i]));
    }
    Harm harm = harm_both(harm_both(ground, roof), turn->jolts);
    harm = harm_both(harm, status_harm(&turn->player, &view->statuses));
    harm = harm_both(harm, marked_harm(turn, &turn->player, turn->places, turn->place_count));
    EACH_SIGHTING(monster, view) {
        const int32_t own = monster_harm(turn, monster) + raised_harm(turn, monster);
        harm =
            harm_both(harm_both(harm, harm_from(monster->kind, own)), sprung_harm(turn, monster));
    }
    return harm;
}

int32_t view_danger_at(const View *view, Point at) {
    Forecast nothing_struck;
    nothing_struck.victim_count = 0;
    nothing_struck.end = at;
    Turn turn = {.view = view,
                 .forecast = &nothing_struck,
                 .player = sources_of_view(view),
                 .health = view->health};
    add_place(&turn, rect_around(at, 0));
    return worst_answer(&turn).total;
}

bool view_would_swap(const View *view) {
    const Item item = view_spot(view, view->at).item;
    return kind_is_gear(item.kind) && !pack_has_room(&view->hero, item);
}

void view_forecast(const View *view, Command command, Forecast *forecast) {
    const Item item = item_used(view, command);
    Hero hero = view->hero;
    const bool swaps = command.type == COMMAND_TAKE && view_would_swap(view);
    const Item put_on = swaps ? view_spot(view, view->at).item : item;
    if (kind_is_gear(put_on.kind))
        *hero_place_for(&hero, put_on) = put_on;
    Turn turn = {view, forecast,
                 .player = sources_of_player(view->level.condition, &hero, &view->statuses)};
    turn.health = min32(view->health + healing_of(item.kind, view->max_health), view->max_health);
    const Sources thrown = sources_of_item(item);
    turn.fells = command.type == COMMAND_PULL;
    turn.pulls = !item.kind && sources_have(&turn.player, TAG_PULLS);
    turn.shove = SOURCES_SUM(item.kind ? &thrown : &turn.player, shove) + turn.pulls;
    forecast_victims(view, command, forecast);
    follow_player(&turn, command, item, forecast);
    const bool refused =
        command.type == COMMAND_MOVE && view_check_move(view, command.direction) != ACCEPTED;
    const bool takes_turn =
        view->phase == PHASE_PLAYING && !command_is_free(command.type) && !refused;
    Harm harm = {0};
    if (takes_turn)
        harm = harm_both(harm_from(forecast->cause, forecast->own_harm), worst_answer(&turn));
    /* The player may be thrown into a pit of their own making. */
    const Kind made = kind_info(item.kind)->leaves;
    if (kind_has(made, TAG_PIT) && turn.tossed.width)
        harm = harm_both(harm, worst_of_blow(&turn.player, blow_of(made)));
    forecast->worst = harm.total;
    forecast->cause = harm.cause;
    /* No single turn kills from full health. */
    forecast->could_kill =
        takes_turn && view->health < view->max_health && harm.total >= turn.health;
}

bool view_could_kill(const View *view, Command command) {
    if (view->health >= view->max_health)
        return false;
    Forecast forecast;
    view_forecast(view, command, &forecast);
    return forecast.could_kill;
}

bool view_is_in_fight(const View *view) {
    EACH_SIGHTING(monster, view)
        if (!monster->sensed && !mood_is_unaware(monster->mood))
            return true;
    return view->mark_count > 0;
}
