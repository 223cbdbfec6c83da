/* The second half of a forecast: the worst that the monsters and the level could do in answer. */
#include "base/memory.h"
#include "game/view/damage.h"
#include "game/view/hero.h"
#include "game/view/spot_grid.h"
#include "game/view/victims.h"

/* A step and a slide. */
enum { LONGEST_STEP = 2, MAX_PLACES = 8 };

/* No prop holds roof that is further from it. */
enum { ROOF_REACH = 2 };

/* One turn, as the player will meet it. */
typedef struct {
    const View *view;
    const Forecast *forecast;
    Sources player; /* with any gear that the command puts on */
    /* Where the player may be while the others act. It is mostly one cell. */
    Rect places[MAX_PLACES];
    int32_t place_count;
    int32_t shove; /* how far the command pushes its victims */
    bool pulls;    /* or drags them nearer */
    bool fells;    /* its victims are in a corridor that falls, and survivors are thrown clear */
    /* Whatever the player may be sent into, and the harm of that. */
    Rect tossed;
    int32_t jolts;
} Turn;

#define EACH_SIGHTING(monster, view)                                                               \
    for (const Sighting *(monster) = (view)->sightings;                                            \
         (monster) < (view)->sightings + (view)->sighting_count; (monster)++)

#define EACH_CELL(at, area)                                                                        \
    for (Point at = {(area).x, (area).y}; (at).y < (area).y + (area).height;                       \
         (at) = (at).x + 1 < (area).x + (area).width ? (Point){(at).x + 1, (at).y}                 \
                                                     : (Point){(area).x, (at).y + 1})

static Rect around(Point at, int32_t reach) {
    return rect_grown((Rect){at.x, at.y, 1, 1}, reach);
}

static void add_place(Turn *turn, Rect place) {
    if (turn->place_count < MAX_PLACES)
        turn->places[turn->place_count++] = place;
    else
        turn->places[MAX_PLACES - 1] = rect_bounding(turn->places[MAX_PLACES - 1], place);
}

static bool may_be_in(const Turn *turn, Rect area) {
    for (int32_t i = 0; i < turn->place_count; i++)
        if (rect_overlaps(turn->places[i], area))
            return true;
    return false;
}

static bool may_be_within(const Turn *turn, Point at, int32_t reach) {
    return may_be_in(turn, around(at, reach));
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
    const bool grazes = victim->kinds[0] == KIND_PLAYER && kind_has(spot.cover, TAG_GRAZES);
    return (grazes ? harm_to(victim, blow_of(spot.cover)).high : 0) +
           (spot.haze ? harm_to(victim, blow_of(spot.haze)).high : 0) +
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

/* Whether another's marked attack may drag or throw it. Marks out of sight are not known. */
static bool may_be_displaced(const View *view, const Sighting *monster) {
    for (const Mark *mark = view->marks; mark < view->marks + view->mark_count; mark++)
        if ((monster->sensed || point_equal(mark->at, monster->at)) &&
            mark->attacker != monster->id && kind_has(mark->blow.source, TAG_DISPLACES))
            return true;
    return false;
}

/* One that has yet to notice the player loses its turn on doing so. One that is moved loses its
 * marks, and so is free to strike from wherever it lands. */
static bool may_strike(const Turn *turn, const Sighting *monster) {
    const bool moved = may_be_displaced(turn->view, monster) ||
                       ((turn->fells || turn->pulls) && forecast_victim(turn->forecast, monster));
    return (moved || (may_be_within(turn, monster->at, 1) && !monster->winding_up)) &&
           !mood_is_unaware(monster->mood) && !sighting_has(monster, TAG_HELPLESS) &&
           !is_stopped(turn, monster->id);
}

/* The player may be left anywhere in the area. Returns the harm of being stopped at its edge. */
static int32_t toss(Turn *turn, Rect area, Rect obstacles, bool may_slam) {
    add_place(turn, area);
    turn->tossed = turn->tossed.width ? rect_bounding(turn->tossed, obstacles) : obstacles;
    int32_t harm = may_slam ? harm_to(&turn->player, blow_of(KIND_SLAM)).high : 0;
    EACH_CELL(at, obstacles) {
        const Spot spot = view_spot(turn->view, at);
        if (spot_has_pit(spot))
            harm = max32(harm, harm_to(&turn->player, blow_of(spot.fixture)).high);
    }
    return harm;
}

/* An attack that drags or throws its victim may leave them anywhere along its marks, or as far
 * beyond as it shoves. */
static int32_t toss_by_marks(Turn *turn) {
    const SpotGrid grid = known_grid(turn->view);
    const Mark *marks = turn->view->marks, *end = marks + turn->view->mark_count;
    int32_t harm = 0;
    for (const Mark *mark = marks; mark < end;) {
        const Mark *first = mark;
        Rect stretch = around(first->at, 0);
        bool hits = false;
        for (; mark < end && mark->attacker == first->attacker; mark++) {
            stretch = rect_including(stretch, mark->at);
            hits = hits || may_be_within(turn, mark->at, 0);
        }
        if (!hits || !kind_has(first->blow.source, TAG_DISPLACES) ||
            is_stopped(turn, first->attacker))
            continue;
        const int32_t shove = kind_info(first->blow.source)->shove;
        const Rect area = grid_over_ice(grid, rect_grown(stretch, max32(1, shove)));
        const bool icy = grid_has(grid, area, spot_is_glassy);
        harm += toss(turn, area, rect_grown(area, icy), icy || shove > 1);
    }
    return harm;
}

static int32_t toss_from(Turn *turn, Point from, Direction way, int32_t shove) {
    const View *view = turn->view;
    Point end = from;
    int32_t left = shove;
    for (; left > 0 && spot_is_open(view_spot(view, point_step(end, way))); left--)
        end = point_step(end, way);
    end = grid_glide(known_grid(view), end, way);
    const bool stopped = left > 0 || spot_is_glassy(view_spot(view, end));
    const bool may_meet_another = view->sighting_count > 1 && point_distance(from, end) > 1;
    return toss(turn, rect_including(around(from, 0), end),
                around(stopped ? point_step(end, way) : end, 0),
                !point_equal(from, end) && (stopped || may_meet_another));
}

/* An ordinary blow that shoves the player, or changes places. */
static int32_t toss_by_blow(Turn *turn, const Sighting *monster) {
    const Sources sources = sources_of_sighting(monster);
    const int32_t shove = SOURCES_SUM(&sources, shove);
    const bool swaps = sources_have(&sources, TAG_SWAPS);
    if ((shove == 0 && !swaps) || !may_strike(turn, monster))
        return 0;
    const Turn before = *turn;
    int32_t harm = 0;
    /* One that the player drags in may strike from any side. */
    const bool pulled = turn->pulls && forecast_victim(turn->forecast, monster);
    for (Direction way = NORTH; shove > 0 && way < (Direction)DIRECTIONS; way++) {
        const Point from = pulled ? turn->view->at : point_step(monster->at, way);
        if (may_be_within(&before, from, 0))
            harm = max32(harm, toss_from(turn, from, way, shove));
    }
    if (swaps)
        add_place(turn, pulled ? around(turn->view->at, 1) : around(monster->at, 0));
    return harm;
}

/* One toss may put the player in the way of another, in whichever order they come. */
static void add_displacements(Turn *turn) {
    int32_t tossers = 0, harm = 0;
    for (int32_t round = 0; round == 0 || (round == 1 && tossers > 0); round++) {
        int32_t places = turn->place_count;
        harm = toss_by_marks(turn);
        EACH_SIGHTING(monster, turn->view)
        harm += toss_by_blow(turn, monster);
        tossers = turn->view->sighting_count > 1 ? turn->place_count - places : 0;
    }
    turn->jolts += harm;
}

/* Where a monster may end the turn, unless a marked attack moves it. */
static Rect range_of(const Turn *turn, const Sighting *monster) {
    const View *view = turn->view;
    const bool still = monster->mood == MOOD_ASLEEP || sighting_has(monster, TAG_HELPLESS);
    const bool struck = forecast_victim(turn->forecast, monster) != NULL;
    const bool marked = view_spot(view, monster->at).flags & SPOT_MARKED;
    const int32_t stride = sighting_has(monster, TAG_SURE_FOOTED) ? 1 : LONGEST_STEP;
    Rect area = around(monster->at, 0);
    if (struck && point_equal(turn->forecast->end, monster->at))
        area = rect_including(area, view->at);
    const int32_t moves[] = {struck ? turn->shove : 0, marked ? LONGEST_STEP : 0,
                             still && !struck ? 0 : stride,
                             !still && sighting_has(monster, TAG_SWIFT) ? stride : 0};
    for (int32_t i = 0; i < COUNT_OF(moves); i++)
        area = moves[i] ? grid_over_ice(known_grid(view), rect_grown(area, moves[i])) : area;
    return area;
}

/* What goes off where a monster dies; KIND_NONE for nothing. The row gives its radius. */
static Blow last_blow_of(const Sighting *monster) {
    const Sources sources = sources_of_sighting(monster);
    if (sources_have(&sources, TAG_BURSTS))
        return heavy_blow_of(monster->kind);
    return blow_of(SOURCES_KIND(&sources, spills));
}

static bool may_knock(const Turn *turn, const Sighting *monster, Point at) {
    const Rect beside = around(at, 1), range = range_of(turn, monster);
    const Kind burst = last_blow_of(monster).source;
    const bool shoved = turn->shove > 0 && forecast_victim(turn->forecast, monster);
    if (burst && rect_contains(rect_grown(range, kind_info(burst)->radius), at))
        return true;
    return rect_overlaps(range, beside) &&
           (shoved || grid_has(known_grid(turn->view), beside, spot_is_slippery));
}

static bool is_marked_or_burning(Spot spot) {
    return (spot.flags & SPOT_MARKED) || spot_is_burning(spot);
}

/* By anything but a direct hit from the player, which is among the command's own results. */
static bool may_be_knocked(const Turn *turn, Point at) {
    if (rect_contains(turn->tossed, at) ||
        grid_has(known_grid(turn->view), around(at, 1), is_marked_or_burning))
        return true;
    EACH_SIGHTING(monster, turn->view)
    if (may_knock(turn, monster, at))
        return true;
    return false;
}

/* From loose roof, anywhere in the area, whose prop may go. */
static int32_t roof_harm(const Turn *turn, const Sources *victim, Rect area) {
    EACH_CELL(at, area) {
        const Spot spot = view_spot(turn->view, at);
        const Rect near = around(at, ROOF_REACH);
        if (!spot_is_under_roof(spot))
            continue;
        EACH_CELL(prop, near)
        if (spot_has_prop(view_spot(turn->view, prop)) && may_be_knocked(turn, prop))
            return harm_to(victim, blow_of(spot.fixture)).high;
    }
    return 0;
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
    const Rect area = range_of(turn, monster);
    int32_t worst = 0;
    EACH_CELL(at, area)
    if (!point_equal(at, monster->at))
        worst = max32(worst, trap_harm_from(turn, at));
    for (int32_t i = 0; i < view->mark_count; i++)
        if (view->marks[i].attacker == monster->id)
            worst = max32(worst, trap_harm_from(turn, view->marks[i].at));
    /* One that is shoved or dragged onto a trap may go on to step onto another. */
    const bool moved = (turn->shove > 0 && forecast_victim(turn->forecast, monster)) ||
                       sighting_has(monster, TAG_SWIFT);
    return moved ? 2 * worst : worst;
}

/* The most that the player's relics and traits could deal to a monster by harm of their own. */
static int32_t side_harm(const Turn *turn) {
    int32_t harm = 0;
    for (int32_t i = 0; i < turn->player.count; i++) {
        const KindInfo *row = kind_info(turn->player.kinds[i]);
        harm +=
            row->category == CATEGORY_RELIC || row->category == CATEGORY_TRAIT ? row->harm.high : 0;
    }
    return harm * max32(1, turn->forecast->victim_count);
}

/* The most that the level could deal to a monster: its ground, roof, marks, statuses, a slam, and
 * any traps or bursts close by. */
static int32_t stray_harm(const Turn *turn, const Sighting *monster, Rect area) {
    const View *view = turn->view;
    const Sources victim = sources_of_sighting(monster);
    int32_t harm = worst_ground_harm(view, &victim, area) + marked_harm(turn, &victim, &area, 1) +
                   status_harm(&victim, &monster->statuses) + roof_harm(turn, &victim, area);
    const bool shoved = turn->shove > 0 && forecast_victim(turn->forecast, monster);
    if (shoved || (view_spot(view, monster->at).flags & SPOT_MARKED))
        harm += harm_to(&victim, blow_of(KIND_SLAM)).high;
    const Rect rows = {monster->at.x - MAX_FLIGHT, area.y, 2 * MAX_FLIGHT + 1, area.height};
    EACH_CELL(at, rows) {
        const Kind fixture = view_spot(view, at).fixture;
        const bool clings = kind_has(fixture, TAG_PIT) && sources_have(&victim, TAG_MASSIVE) &&
                            rect_contains(rect_grown(area, 1), at);
        if (kind_has(fixture, TAG_LANE) || clings)
            harm += harm_to(&victim, blow_of(fixture)).high;
    }
    EACH_SIGHTING(other, view) {
        const Blow burst = last_blow_of(other);
        if (other != monster && burst.source &&
            rect_overlaps(area, rect_grown(range_of(turn, other), kind_info(burst.source)->radius)))
            harm += harm_to(&victim, burst).high;
    }
    return harm;
}

/* Its blow, its burst, or both. */
static int32_t monster_harm(const Turn *turn, const Sighting *monster) {
    const int32_t blow =
        may_strike(turn, monster) ? harm_to(&turn->player, blow_of(monster->kind)).high : 0;
    const Blow last = last_blow_of(monster);
    if (!last.source)
        return blow;
    const Victim *victim = forecast_victim(turn->forecast, monster);
    const int32_t left = monster->health - (victim ? victim->harm.high : 0);
    const int32_t radius = kind_info(last.source)->radius;
    const int32_t burst = harm_to(&turn->player, last).high;
    const bool may_survive = !victim || victim->harm.low < monster->health;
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
    const KindInfo *raised = kind_info(kind_info(monster->kind)->raises);
    if (!raised->tags[TAG_BURSTS] || mood_is_unaware(monster->mood))
        return 0;
    for (int32_t i = 0; i < turn->view->mark_count; i++) {
        const Point at = turn->view->marks[i].at;
        if (view_spot(turn->view, at).fixture == raised->remains &&
            may_be_within(turn, at, raised->radius))
            return harm_to(&turn->player, heavy_blow_of(kind_info(monster->kind)->raises)).high;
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

static int32_t worst_answer(Turn *turn) {
    const View *view = turn->view;
    add_displacements(turn);
    drop_lapsing_protection(turn);
    int32_t ground = 0, roof = 0;
    for (int32_t i = 0; i < turn->place_count; i++) {
        ground = max32(ground, worst_ground_harm(view, &turn->player, turn->places[i]));
        roof = max32(roof, roof_harm(turn, &turn->player, turn->places[i]));
    }
    int32_t harm = ground + roof + turn->jolts + status_harm(&turn->player, &view->statuses) +
                   marked_harm(turn, &turn->player, turn->places, turn->place_count);
    EACH_SIGHTING(monster, view)
    harm += monster_harm(turn, monster) + sprung_harm(turn, monster) + raised_harm(turn, monster);
    return harm;
}

int32_t view_danger_at(const View *view, Point at) {
    Forecast nothing_struck;
    nothing_struck.victim_count = 0;
    nothing_struck.end = at;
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
    const Kind struck = view_slide_hits(view, view->at, direction);
    if (struck) {
        forecast->hazard = struck;
        turn->jolts += toss(turn, around(end, 0), around(point_step(end, direction), 0), false);
    }
    if (!spot_is_slippery(view_spot(view, next)))
        return;
    /* Out of sight, something may stop the slide, or may have gone. */
    const Point beyond = point_equal(end, next) || spot_is_glassy(view_spot(view, end))
                             ? point_step(end, direction)
                             : end;
    for (Point at = next; !point_equal(at, beyond); at = point_step(at, direction))
        if (!(view_spot(view, point_step(at, direction)).flags & SPOT_VISIBLE)) {
            add_place(turn, rect_including(around(at, 0), beyond));
            return;
        }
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
    forecast->worst = takes_turn ? forecast->own_harm.high + worst_answer(&turn) : 0;
    /* The player may be thrown into a pit of their own making. */
    const Kind made = kind_info(item.kind)->leaves;
    if (kind_has(made, TAG_PIT) && turn.tossed.width)
        forecast->worst += harm_to(&turn.player, blow_of(made)).high;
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
