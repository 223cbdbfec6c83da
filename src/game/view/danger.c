/* The second half of a forecast: the worst that the monsters and the level could do in answer. */
#include "game/view/damage.h"
#include "game/view/hero.h"
#include "game/view/spot_grid.h"
#include "game/view/victims.h"

/* A step and a slide. */
enum { LONGEST_STEP = 2, MAX_PLACES = 4 };

/* One turn, as the player will meet it. */
typedef struct {
    const View *view;
    const Forecast *forecast;
    Sources player; /* with any gear that the command puts on */
    /* Where the player may be while the others act. It is mostly one cell. */
    Rect places[MAX_PLACES];
    int32_t place_count;
} Turn;

static Rect around(Point at, int32_t reach) {
    return rect_grown((Rect){at.x, at.y, 1, 1}, reach);
}

static void add_place(Turn *turn, Rect place) {
    if (turn->place_count < MAX_PLACES)
        turn->places[turn->place_count++] = place;
    else
        turn->places[MAX_PLACES - 1] = rect_bounding(turn->places[MAX_PLACES - 1], place);
}

static bool may_be_within(const Turn *turn, Point at, int32_t reach) {
    for (int32_t i = 0; i < turn->place_count; i++)
        if (rect_overlaps(turn->places[i], around(at, reach)))
            return true;
    return false;
}

Kind view_hazard_at(const View *view, Point at) {
    const Spot spot = view_spot(view, at);
    if (spot_is_burning(spot))
        return spot.haze;
    const Kind trap = spot_has_trap(spot)                 ? spot.fixture
                      : kind_has(spot.cover, TAG_FRAGILE) ? spot.cover
                                                          : KIND_NONE;
    return trap && !view_has(view, TAG_LIGHT_FOOTED) ? trap : KIND_NONE;
}

Point view_step_end(const View *view, Direction direction) {
    if (!view_can_enter(view, point_step(view->at, direction)) || view_foe_ahead(view, direction) ||
        view_has(view, TAG_ROOTED))
        return NOWHERE;
    return view_landing(view, view->at, direction);
}

bool view_can_step_clear(const View *view) {
    for (Direction way = NORTH; way < (Direction)DIRECTIONS; way++) {
        const Point end = view_step_end(view, way);
        if (!point_equal(end, NOWHERE) && !(view_spot(view, end).flags & SPOT_MARKED))
            return true;
    }
    return false;
}

/* Fire, the Seep, and for one who has just come there, a trap. */
static int32_t ground_harm(const View *view, const Sources *victim, Point at) {
    const Spot spot = view_spot(view, at);
    const bool stings = (spot.flags & SPOT_SEEP) && (view->turn + 1) % SEEP_BITE_EVERY == 0;
    const bool springs = spot_has_trap(spot) && !sources_have(victim, TAG_LIGHT_FOOTED) &&
                         !(victim->kinds[0] == KIND_PLAYER && point_equal(at, view->at));
    return (spot.haze ? harm_to(victim, blow_of(spot.haze)).high : 0) +
           (stings ? harm_to(victim, blow_of(KIND_SEEP)).high : 0) +
           (springs ? harm_to(victim, blow_of(spot.fixture)).high : 0);
}

static int32_t worst_ground_harm(const View *view, const Sources *victim, Rect area) {
    int32_t worst = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            worst = max32(worst, ground_harm(view, victim, (Point){x, y}));
    return worst;
}

static int32_t status_harm(const Sources *victim, const Statuses *statuses) {
    int32_t harm = 0;
    for (int32_t i = 0; i < statuses->count; i++)
        harm += harm_to(victim, blow_of(statuses->items[i].kind)).high;
    return harm;
}

/* Whether the player's command is sure to kill the monster, or cost it its turn. */
static bool is_stopped(const Turn *turn, int32_t id) {
    for (int32_t i = 0; i < turn->forecast->victim_count; i++) {
        const Victim *victim = &turn->forecast->victims[i];
        if (victim->monster->id == id)
            return victim->harm.low >= victim->monster->health ||
                   kind_has(victim->inflicts.kind, TAG_HELPLESS);
    }
    return false;
}

/* Each attacker's marks stand together in the view, and it hits at most once. */
static int32_t marked_harm(const Turn *turn, const Sources *victim, const Rect *places,
                           int32_t count) {
    int32_t harm = 0, counted = -1;
    for (const Mark *mark = turn->view->marks; mark < turn->view->marks + turn->view->mark_count;
         mark++)
        for (int32_t i = 0; i < count && mark->attacker != counted; i++)
            if (rect_contains(places[i], mark->at) && !is_stopped(turn, mark->attacker)) {
                harm += harm_to(victim, mark->blow).high;
                counted = mark->attacker;
            }
    return harm;
}

/* An attack that drags or throws its victim may leave them anywhere along its marks. */
static void add_displacements(Turn *turn) {
    const Mark *marks = turn->view->marks, *end = marks + turn->view->mark_count;
    for (const Mark *mark = marks; mark < end;) {
        const Mark *first = mark;
        Rect stretch = around(first->at, 0);
        bool hits = false;
        for (; mark < end && mark->attacker == first->attacker; mark++) {
            stretch = rect_including(stretch, mark->at);
            hits = hits || may_be_within(turn, mark->at, 0);
        }
        if (hits && kind_has(first->blow.source, TAG_DISPLACES) &&
            !is_stopped(turn, first->attacker))
            add_place(turn, rect_grown(stretch, 1));
    }
}

/* How far from where it stands a monster may end the turn. */
static int32_t reach_of(const Turn *turn, const Sighting *monster) {
    if (view_spot(turn->view, monster->at).flags & SPOT_MARKED)
        return MAX_FLIGHT;
    const bool still = monster->mood == MOOD_ASLEEP || sighting_has(monster, TAG_HELPLESS);
    const bool pushed = forecast_victim(turn->forecast, monster) != NULL;
    return (still ? 0 : sighting_has(monster, TAG_SURE_FOOTED) ? 1 : LONGEST_STEP) + pushed;
}

static bool blast_may_reach(const Turn *turn, Kind kind, Point centre) {
    Flight flight;
    grid_blast(known_grid(turn->view), kind, centre, &flight);
    for (int32_t i = 0; i < flight.blast_count; i++)
        if (may_be_within(turn, flight.blast[i], 0))
            return true;
    return false;
}

static int32_t trap_harm_from(const Turn *turn, Point at) {
    const Spot spot = view_spot(turn->view, at);
    if (!spot_has_trap(spot) || kind_info(spot.fixture)->harm.high == 0 ||
        !blast_may_reach(turn, spot.fixture, at))
        return 0;
    return harm_to(&turn->player, blow_of(spot.fixture)).high;
}

/* From a known trap that the monster may step, slide, charge or be put onto. */
static int32_t sprung_harm(const Turn *turn, const Sighting *monster) {
    const View *view = turn->view;
    const Rect area = around(monster->at, min32(reach_of(turn, monster), LONGEST_STEP + 1));
    int32_t worst = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            if (!point_equal((Point){x, y}, monster->at))
                worst = max32(worst, trap_harm_from(turn, (Point){x, y}));
    for (int32_t i = 0; i < view->mark_count; i++)
        if (view->marks[i].attacker == monster->id)
            worst = max32(worst, trap_harm_from(turn, view->marks[i].at));
    if (forecast_victim(turn->forecast, monster) && point_equal(turn->forecast->end, monster->at))
        worst = max32(worst, trap_harm_from(turn, view->at));
    return worst;
}

/* The most that the level could deal to a monster: its ground, marks, statuses, and any traps or
 * bursts close by. */
static int32_t stray_harm(const Turn *turn, const Sighting *monster) {
    const View *view = turn->view;
    const Sources victim = sources_of_sighting(monster);
    const Rect area = around(monster->at, min32(reach_of(turn, monster), LONGEST_STEP));
    int32_t harm = worst_ground_harm(view, &victim, area) + marked_harm(turn, &victim, &area, 1) +
                   status_harm(&victim, &monster->statuses);
    for (int32_t x = monster->at.x - MAX_FLIGHT; x <= monster->at.x + MAX_FLIGHT; x++)
        for (int32_t y = area.y; y < area.y + area.height; y++)
            if (kind_has(view_spot(view, (Point){x, y}).fixture, TAG_LANE))
                harm += harm_to(&victim, blow_of(view_spot(view, (Point){x, y}).fixture)).high;
    for (const Sighting *other = view->sightings; other < view->sightings + view->sighting_count;
         other++)
        if (other != monster && sighting_has(other, TAG_BURSTS) &&
            rect_overlaps(area, around(other->at, kind_info(other->kind)->radius + 1)))
            harm += harm_to(&victim, heavy_blow_of(other->kind)).high;
    return harm;
}

/* Its blow, its burst, or both. One that has yet to notice the player loses its turn on doing so.
 */
static int32_t monster_harm(const Turn *turn, const Sighting *monster) {
    const bool dragged = view_spot(turn->view, monster->at).flags & SPOT_MARKED;
    const bool strikes = !mood_is_unaware(monster->mood) && !monster->winding_up &&
                         !sighting_has(monster, TAG_HELPLESS) && !is_stopped(turn, monster->id) &&
                         may_be_within(turn, monster->at, dragged ? LONGEST_STEP + 1 : 1);
    const int32_t blow = strikes ? harm_to(&turn->player, blow_of(monster->kind)).high : 0;
    if (!sighting_has(monster, TAG_BURSTS))
        return blow;
    const Victim *victim = forecast_victim(turn->forecast, monster);
    const int32_t left = monster->health - (victim ? victim->harm.high : 0);
    const int32_t radius = kind_info(monster->kind)->radius;
    const int32_t burst = harm_to(&turn->player, heavy_blow_of(monster->kind)).high;
    const bool may_survive = !victim || victim->harm.low < monster->health;
    if (may_survive && may_be_within(turn, monster->at, radius + reach_of(turn, monster)) &&
        stray_harm(turn, monster) >= max32(1, left))
        return blow + burst;
    return left <= 0 && may_be_within(turn, monster->at, radius) ? max32(blow, burst) : blow;
}

static int32_t worst_answer(Turn *turn) {
    const View *view = turn->view;
    add_displacements(turn);
    int32_t ground = 0;
    for (int32_t i = 0; i < turn->place_count; i++)
        ground = max32(ground, worst_ground_harm(view, &turn->player, turn->places[i]));
    int32_t harm = ground + status_harm(&turn->player, &view->statuses) +
                   marked_harm(turn, &turn->player, turn->places, turn->place_count);
    for (int32_t i = 0; i < view->sighting_count; i++)
        harm += monster_harm(turn, &view->sightings[i]) + sprung_harm(turn, &view->sightings[i]);
    return harm;
}

int32_t view_danger_at(const View *view, Point at) {
    Forecast nothing_struck;
    nothing_struck.victim_count = 0;
    Turn turn = {.view = view, .forecast = &nothing_struck, .player = sources_of_view(view)};
    add_place(&turn, around(at, 0));
    return worst_answer(&turn);
}

static void follow_step(Turn *turn, Direction direction, Forecast *forecast) {
    const View *view = turn->view;
    const Point next = point_step(view->at, direction), end = view_step_end(view, direction);
    if (point_equal(end, NOWHERE))
        return;
    forecast->end = end;
    forecast->hazard = view_hazard_at(view, view_hazard_at(view, next) ? next : end);
    /* Out of sight, something may stop the slide, or may have gone. */
    const Point beyond = point_step(next, direction);
    if (spot_is_slippery(view_spot(view, next)) && !(view_spot(view, beyond).flags & SPOT_VISIBLE))
        add_place(turn, rect_including(around(next, 0), beyond));
}

static void follow_player(Turn *turn, Command command, Item item, Forecast *forecast) {
    const View *view = turn->view;
    forecast->end = view->at;
    forecast->hazard = KIND_NONE;
    if (command.type == COMMAND_MOVE && (uint32_t)command.direction < DIRECTIONS) {
        follow_step(turn, command.direction, forecast);
    } else if (kind_has(item.kind, TAG_SWAPS) || kind_has(item.kind, TAG_RECALLS)) {
        forecast->end = kind_has(item.kind, TAG_SWAPS) ? command.target : view->last_doorway;
        forecast->hazard = view_hazard_at(view, forecast->end);
    } else if (kind_has(item.kind, TAG_SLIPS)) {
        forecast->end = view_past_door(view, command.target);
        forecast->hazard = view_hazard_at(view, forecast->end);
    }
    /* A doorway that is taken, or has fallen, puts the player beside it. */
    const bool beside =
        (kind_has(item.kind, TAG_RECALLS) &&
         (view_monster_at(view, forecast->end) || !spot_is_open(view_spot(view, forecast->end)))) ||
        (command.type == COMMAND_PULL && point_equal(command.target, view->at));
    add_place(turn, around(forecast->end, beside));
}

void view_forecast(const View *view, Command command, Forecast *forecast) {
    const Item item = item_used(view, command);
    Hero hero = view->hero;
    if (hero_place_for(&hero, item))
        *hero_place_for(&hero, item) = item;
    Turn turn = {view, forecast, .player = sources_of_player(view, &hero, &view->statuses)};
    forecast_victims(view, command, forecast);
    follow_player(&turn, command, item, forecast);
    const bool refused =
        command.type == COMMAND_MOVE && view_check_move(view, command.direction) != ACCEPTED;
    const bool takes_turn =
        view->phase == PHASE_PLAYING && !command_is_free(command.type) && !refused;
    forecast->worst = takes_turn ? forecast->own_harm.high + worst_answer(&turn) : 0;
    const int32_t healed = view->health + healing_of(item.kind, view->max_health);
    /* No single turn kills from full health. */
    forecast->could_kill = takes_turn && view->health < view->max_health &&
                           forecast->worst >= min32(healed, view->max_health);
}

bool view_could_kill(const View *view, Command command) {
    if (view->health >= view->max_health)
        return false;
    Forecast forecast;
    view_forecast(view, command, &forecast);
    return forecast.could_kill;
}
