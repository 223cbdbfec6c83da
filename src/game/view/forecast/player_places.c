#include "game/view/forecast/player_places.h"

#include "game/common/grid_geometry.h"
#include "game/view/damage.h"
#include "game/view/forecast/monster_reach.h"
#include "game/view/forecast/victims.h"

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
    EACH_DIRECTION(way) {
        const Point end = view_step_end(view, way);
        if (!point_equal(end, NOWHERE) && !(view_spot(view, end).flags & SPOT_MARKED))
            return true;
    }
    return false;
}

void add_place(Turn *turn, Rect place) {
    if (turn->place_count < MAX_PLACES)
        turn->places[turn->place_count++] = place;
    else
        turn->places[MAX_PLACES - 1] = rect_bounding(turn->places[MAX_PLACES - 1], place);
}

/* The player may be left anywhere in the area. Returns the harm of being stopped at its edge. */
static Harm toss(Turn *turn, Rect area, Rect obstacles, bool may_slam) {
    add_place(turn, area);
    turn->tossed = turn->tossed.width ? rect_bounding(turn->tossed, obstacles) : obstacles;
    Harm harm = may_slam ? worst_of_blow(&turn->player, blow_of(KIND_SLAM)) : (Harm){0};
    EACH_CELL(at, obstacles) {
        const Spot spot = view_spot(turn->view, at);
        if (spot_has_pit(spot))
            harm = harm_either(harm, worst_of_blow(&turn->player, blow_of(spot.fixture)));
    }
    return harm;
}

/* An attack that drags or throws its victim may leave them anywhere along its marks, or as far
 * beyond as it shoves. */
static Harm toss_by_marks(Turn *turn) {
    const SpotGrid *grid = turn->view->spots;
    const MarkedSquare *marks = turn->view->marks, *end = marks + turn->view->mark_count;
    Harm harm = {0};
    for (const MarkedSquare *mark = marks; mark < end;) {
        const MarkedSquare *first = mark;
        Rect stretch = rect_around(first->at, 0);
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
        harm = harm_both(harm, toss(turn, area, rect_grown(area, icy), icy || shove > 1));
    }
    return harm;
}

/* A door may be shut, and what is out of sight may be anything. */
static bool may_be_blocked(Spot spot) {
    return spot.ground == GROUND_DOOR_OPEN || !(spot.flags & SPOT_VISIBLE);
}

static bool may_be_open(Spot spot) {
    return spot_is_open(spot) || spot.ground == GROUND_UNKNOWN;
}

static Harm toss_from(Turn *turn, Point from, Direction way, int32_t shove) {
    const View *view = turn->view;
    Point end = from;
    int32_t left = shove;
    for (; left > 0 && may_be_open(view_spot(view, point_step(end, way))); left--)
        end = point_step(end, way);
    end = grid_glide(view->spots, end, way);
    const bool stopped = left > 0 || spot_is_glassy(view_spot(view, end));
    const Rect path = rect_including(rect_around(from, 0), end);
    /* Another monster or an ally may come into the way, or a corridor fall. */
    const bool may_meet_another = point_distance(from, end) > 1 &&
                                  (view->sighting_count + view->ally_count > 1 || turn->fells ||
                                   grid_has(view->spots, path, may_be_blocked));
    return toss(turn, path, rect_around(stopped ? point_step(end, way) : end, 0),
                !point_equal(from, end) && (stopped || may_meet_another));
}

/* The same, if furniture, rubble or wall that the command removes is all that would have stopped
 * it. */
static Harm toss_through(Turn *turn, Point from, Direction way, int32_t shove) {
    for (Point at = point_step(from, way); shove-- > 0; at = point_step(at, way)) {
        if (rect_contains(turn->cleared, at)) {
            const Harm beyond = toss_from(turn, at, way, shove);
            return harm_either(beyond, worst_of_blow(&turn->player, blow_of(KIND_SLAM)));
        }
        if (!spot_is_open(view_spot(turn->view, at)))
            break;
    }
    return (Harm){0};
}

/* An ordinary blow that shoves the player, or changes places. */
static Harm toss_by_blow(Turn *turn, const Sighting *monster) {
    const Sources sources = sources_of_sighting(monster);
    const int32_t shove = SOURCES_SUM(&sources, shove);
    const bool swaps = sources_have(&sources, TAG_SWAPS);
    if ((shove == 0 && !swaps) || !may_strike(turn, monster))
        return (Harm){0};
    const Turn before = *turn;
    Harm harm = {0};
    /* One that the player drags in may strike from any side. */
    const bool pulled = turn->pulls && forecast_victim(turn->forecast, monster);
    for (Direction way = NORTH; shove > 0 && way < (Direction)DIRECTIONS; way++) {
        const Point from = pulled ? turn->view->at : point_step(monster->at, way);
        if (!may_be_within(&before, from, 0))
            continue;
        harm = harm_either(harm, toss_from(turn, from, way, shove));
        harm = harm_either(harm, toss_through(turn, from, way, shove));
    }
    if (swaps)
        add_place(turn, pulled ? rect_around(turn->view->at, 1) : rect_around(monster->at, 0));
    return harm;
}

void add_displacements(Turn *turn) {
    int32_t tossers = 0;
    Harm harm = {0};
    for (int32_t round = 0; round == 0 || (round == 1 && tossers > 0); round++) {
        int32_t places = turn->place_count;
        harm = toss_by_marks(turn);
        EACH_SIGHTING(monster, turn->view)
            harm = harm_both(harm, toss_by_blow(turn, monster));
        tossers = turn->view->sighting_count > 1 ? turn->place_count - places : 0;
    }
    turn->jolts = harm_both(turn->jolts, harm);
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
        turn->jolts =
            harm_both(turn->jolts, toss(turn, rect_around(end, 0),
                                        rect_around(point_step(end, direction), 0), false));
    }
    if (!spot_is_slippery(view_spot(view, next)))
        return;
    /* Out of sight, something may stop the slide, or may have gone. */
    const Point beyond = point_equal(end, next) || spot_is_glassy(view_spot(view, end))
                             ? point_step(end, direction)
                             : end;
    for (Point at = next; !point_equal(at, beyond); at = point_step(at, direction))
        if (!(view_spot(view, point_step(at, direction)).flags & SPOT_VISIBLE)) {
            add_place(turn, rect_including(rect_around(at, 0), beyond));
            return;
        }
}

/* Of the player too. */
static bool is_free(const View *view, Point at) {
    return spot_is_open(view_spot(view, at)) && !view_monster_at(view, at) &&
           !view_ally_at(view, at) && !point_equal(at, view->at);
}

enum { FURTHEST_THROW = 4 };

/* How far from a doorway the player may be put: further, if the floor beside it is taken. */
static int32_t reach_to_free_floor(const View *view, Point door) {
    for (int32_t reach = 1; reach < FURTHEST_THROW; reach++) {
        const Rect near = rect_around(door, reach);
        EACH_CELL(at, near)
            if (view_spot(view, at).ground == GROUND_FLOOR && is_free(view, at))
                return reach;
    }
    return FURTHEST_THROW;
}

void follow_player(Turn *turn, Command command, Item item, Forecast *forecast) {
    const View *view = turn->view;
    forecast->end = view->at;
    forecast->hazard = KIND_NONE;
    if (command.type != COMMAND_MOVE && spot_is_solid(view_spot(view, command.target)))
        turn->cleared = rect_around(command.target, 0);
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
    const bool beside = (kind_has(item.kind, TAG_RECALLS) && !is_free(view, forecast->end)) ||
                        (command.type == COMMAND_PULL && point_equal(command.target, view->at));
    add_place(turn,
              rect_around(forecast->end, beside ? reach_to_free_floor(view, forecast->end) : 0));
}
