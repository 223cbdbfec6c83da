#include "game/view/forecast/victims.h"

#include "game/common/grid_geometry.h"
#include "game/view/damage.h"
#include "game/view/forecast/side_blows.h"

Item item_used(const View *view, Command command) {
    if (command.type != COMMAND_USE)
        return (Item){0};
    const Item item = hero_item(&view->hero, command.slot);
    return view_check_use(view, item.kind, command.target) == ACCEPTED ? item : (Item){0};
}

Victim *forecast_add_harm(const Sighting *monster, Blow blow, Forecast *forecast) {
    const Sources sources = sources_of_sighting(monster);
    Victim *victim = forecast->victims;
    while (victim < forecast->victims + forecast->victim_count && victim->monster != monster)
        victim++;
    if (victim == forecast->victims + forecast->victim_count)
        forecast->victims[forecast->victim_count++] = (Victim){.monster = monster};
    victim->harm += harm_to(&sources, blow);
    if (affliction_of(&sources, blow).kind)
        victim->inflicts = affliction_of(&sources, blow);
    return victim;
}

static void add_own_harm(const View *view, Blow blow, Forecast *forecast) {
    const Sources player = sources_of_view(view);
    const int32_t harm = harm_to(&player, blow);
    /* A status that the player catches in their own turn hurts at the end of it. */
    const int32_t more = harm_to(&player, blow_of(affliction_of(&player, blow).kind));

    forecast->own_harm += harm + more;
    forecast->cause = blow.source;
}

static void add_victim(const View *view, Point at, Item item, Forecast *forecast) {
    const Sighting *monster = view_monster_at(view, at);
    if (!monster)
        return;
    const bool by_weapon = category_of(item.kind) == CATEGORY_WEAPON;
    const bool by_hand = by_weapon || kind_has(item.kind, TAG_MISSILE);
    const Blow blow = by_hand ? attack_on(view, item, monster).blow : blow_of(item.kind);
    forecast_add_harm(monster, blow_is_quenched(blow, view_spot(view, at)) ? (Blow){0} : blow,
                      forecast);
    const Sources sources = sources_of_sighting(monster);
    if (by_weapon && point_distance(at, view->at) == 1 && SOURCES_KIND(&sources, barbs))
        add_own_harm(view, blow_of(SOURCES_KIND(&sources, barbs)), forecast);
}

static void add_hearers(const View *view, Kind bell, Point at, Forecast *forecast) {
    Flight room;
    grid_room(view->spots, at, &room);
    for (const Sighting *monster = view->sightings;
         monster < view->sightings + view->sighting_count; monster++)
        if (blast_covers(&room, monster->at) && !sighting_has(monster, TAG_DEAF))
            forecast_add_harm(monster, blow_of(bell), forecast);
}

static Blow unsure_blow(Blow blow) {
    return (Blow){.source = blow.source, .harm = blow.harm, .element = blow.element};
}

/* What comes of hitting a bell, a prop or a puffball. Roof that has fallen does not fall again. */
static void add_knock(const View *view, Point at, Flight *fallen, Forecast *forecast) {
    const Kind thing = spot_knocked(view_spot(view, at));
    if (!thing)
        return;
    /* What is only remembered may have gone, so no monster is promised its harm. */
    const bool seen = view_spot(view, at).flags & SPOT_VISIBLE;
    if (kind_has(thing, TAG_TOLLS)) {
        if (seen)
            add_hearers(view, thing, at, forecast);
        return;
    }
    const bool holds_roof = spot_has_prop(view_spot(view, at));
    const Blow blow = blow_of(holds_roof ? kind_info(thing)->leaves : thing);

    Flight flight;
    grid_blast(view->spots, thing, at, &flight);
    for (const Point *cell = flight.blast; cell < flight.blast + flight.blast_count; cell++) {
        if (holds_roof && (!spot_is_under_roof(view_spot(view, *cell)) ||
                           blast_covers(fallen, *cell) || fallen->blast_count == MAX_BLAST))
            continue;
        if (holds_roof)
            fallen->blast[fallen->blast_count++] = *cell;
        if (view_monster_at(view, *cell))
            forecast_add_harm(view_monster_at(view, *cell), seen ? blow : unsure_blow(blow),
                              forecast);
        if (point_equal(*cell, view->at)) {
            forecast->catches = true;
            add_own_harm(view, blow, forecast);
        }
    }
}

static void add_knocks(const View *view, const Point *cells, int32_t count, Forecast *forecast) {
    Flight fallen;
    fallen.blast_count = 0;
    for (int32_t i = 0; i < count; i++)
        add_knock(view, cells[i], &fallen, forecast);
}

static void forecast_fall(const View *view, Point door, Forecast *forecast) {
    const Spot spot = view_spot(view, door);
    if (!spot_has_keystone(spot) || spot.lintel != LINTEL_LOOP)
        return;
    Flight corridor;
    grid_corridor(view->spots, door, &corridor);
    for (int32_t i = 0; i < view->sighting_count; i++)
        if (blast_covers(&corridor, view->sightings[i].at))
            forecast_add_harm(&view->sightings[i], blow_of(spot.fixture), forecast);
}

static void forecast_attack(const View *view, Point target, Forecast *forecast) {
    Flight flight;
    if (view_aim(view, view->hero.weapon.kind, target, &flight) != ACCEPTED)
        return;
    Point cells[DIRECTIONS];
    const int32_t count = attack_cells(view, flight.blast[0], cells);
    for (int32_t i = 0; i < count; i++)
        add_victim(view, cells[i], view->hero.weapon, forecast);
    forecast_side_blows(view, (Item){0}, forecast);
    add_knocks(view, flight.blast, 1, forecast);
}

static bool may_be_unseen_water(Spot spot) {
    return !(spot.flags & SPOT_VISIBLE) &&
           (spot.ground == GROUND_UNKNOWN || ground_is_walkable(spot.ground));
}

/* Whether a current through these cells, of which the first is its source, could leave sight. */
static bool runs_out_of_sight(const View *view, const Flight *current) {
    for (int32_t i = 0; i < current->blast_count; i++) {
        const Spot spot = view_spot(view, current->blast[i]);
        if (i > 0 && !spot_is_wet(spot) && !may_be_unseen_water(spot))
            continue;
        EACH_DIRECTION(way)
            if (may_be_unseen_water(view_spot(view, point_step(current->blast[i], way))))
                return true;
    }
    return false;
}

/* Two pools that both run out of sight may be one. */
static bool may_be_conducted_back(const View *view, const Flight *flight) {
    if (!spot_is_wet(view_spot(view, view->at)) || !runs_out_of_sight(view, flight))
        return false;
    Flight pool;
    grid_spread(view->spots, view->at, 0, true, &pool);
    return runs_out_of_sight(view, &pool);
}

bool another_may_spill(const Forecast *forecast, const Victim *victim) {
    for (const Victim *other = forecast->victims;
         other < forecast->victims + forecast->victim_count; other++) {
        const Sources sources = sources_of_sighting(other->monster);
        if (other != victim && SOURCES_KIND(&sources, spills) &&
            other->harm >= other->monster->health)
            return true;
    }
    return false;
}

/* Water that is only remembered may have gone, so a current is not promised beyond it. */
static void add_blast_victims(const View *view, Item item, const Flight *flight,
                              Forecast *forecast) {
    bool sure = true;
    for (const Point *cell = flight->blast; cell < flight->blast + flight->blast_count; cell++) {
        const Sighting *monster = view_monster_at(view, *cell);
        const Spot spot = view_spot(view, *cell);
        if (sure || point_distance(*cell, flight->blast[0]) <= kind_info(item.kind)->radius)
            add_victim(view, *cell, item, forecast);
        else if (monster)
            forecast_add_harm(monster, unsure_blow(blow_of(item.kind)), forecast);
        sure = sure && (!spot_is_wet(spot) || (spot.flags & SPOT_VISIBLE));
    }
}

static void forecast_throw(const View *view, Item item, Point target, Forecast *forecast) {
    Flight flight;
    view_aim(view, item.kind, target, &flight);
    add_blast_victims(view, item, &flight, forecast);
    forecast_side_blows(view, item, forecast);
    const Sources player = sources_of_view(view);
    const Blow blow = blow_of(item.kind);
    if ((harm_to(&player, blow) > 0 || affliction_of(&player, blow).kind) &&
        (!blow_is_quenched(blow, view_spot(view, view->at)) || another_may_spill(forecast, NULL))) {
        forecast->catches = blast_covers(&flight, view->at);
        forecast->may_catch = !forecast->catches && kind_has(blow.element, TAG_CONDUCTED) &&
                              may_be_conducted_back(view, &flight);
    }
    if (forecast->catches || forecast->may_catch)
        add_own_harm(view, blow, forecast);
    /* What does no harm knocks only what it lands on. */
    add_knocks(view, flight.blast, blow.harm > 0 ? flight.blast_count : 1, forecast);
}

/* Whoever tips something that rolls down a lane jumps clear of it. */
static void forecast_tip(const View *view, Point target, Forecast *forecast) {
    const Kind thing = view_spot(view, target).fixture;
    if (!kind_has(thing, TAG_LANE)) {
        add_knocks(view, &target, 1, forecast);
        return;
    }
    Flight lane;
    grid_blast(view->spots, thing, target, &lane);
    for (int32_t i = 0; i < lane.blast_count; i++)
        add_victim(view, lane.blast[i], one_of(thing), forecast);
    add_knocks(view, lane.blast, lane.blast_count, forecast);
}

void forecast_victims(const View *view, Command command, Forecast *forecast) {
    forecast->victim_count = 0;
    forecast->catches = forecast->may_catch = false;
    forecast->own_harm = 0;
    const Sighting *foe = command.type == COMMAND_MOVE && (uint32_t)command.direction < DIRECTIONS
                              ? view_foe_ahead(view, command.direction)
                              : NULL;
    const Item item = item_used(view, command);
    const Terms *terms = view_terms(view, command);
    forecast->cause = terms ? terms->fixture : KIND_NONE;
    if (terms && terms->stake == STAKE_WOUND)
        forecast->own_harm = terms->cost;
    if (foe || command.type == COMMAND_STRIKE)
        forecast_attack(view, foe ? foe->at : command.target, forecast);
    else if (kind_info(item.kind)->aim != AIM_NONE)
        forecast_throw(view, item, command.target, forecast);
    else if (command.type == COMMAND_PULL)
        forecast_fall(view, command.target, forecast);
    else if (kind_has(item.kind, TAG_TOLLS))
        add_hearers(view, item.kind, view->at, forecast);
    else if (command.type == COMMAND_TIP &&
             rect_contains(rect_around(view->at, 1), command.target) &&
             spot_is_solid(view_spot(view, command.target)))
        forecast_tip(view, command.target, forecast);
}

const Victim *forecast_victim(const Forecast *forecast, const Sighting *monster) {
    for (int32_t i = 0; i < forecast->victim_count; i++)
        if (forecast->victims[i].monster == monster)
            return &forecast->victims[i];
    return NULL;
}
