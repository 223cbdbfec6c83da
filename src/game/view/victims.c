#include "game/view/victims.h"

#include "game/view/damage.h"
#include "game/view/spot_grid.h"

Item item_used(const View *view, Command command) {
    if (command.type != COMMAND_USE)
        return (Item){0};
    const Item item = hero_item(&view->hero, command.slot);
    return view_check_use(view, item.kind, command.target) == ACCEPTED ? item : (Item){0};
}

static void add_victim(const View *view, Point at, Item item, Forecast *forecast) {
    const Sighting *monster = view_monster_at(view, at);
    if (!monster)
        return;
    const bool by_hand =
        category_of(item.kind) == CATEGORY_WEAPON || kind_has(item.kind, TAG_MISSILE);
    const Blow blow = by_hand ? blow_on_sighting(view, item, monster) : blow_of(item.kind);
    const Sources victim = sources_of_sighting(monster);
    const bool spared = blow_is_quenched(blow, view_spot(view, at));
    forecast->victims[forecast->victim_count++] =
        spared ? (Victim){.monster = monster}
               : (Victim){monster, harm_to(&victim, blow), affliction_of(&victim, blow)};
}

static void forecast_attack(const View *view, Point target, Forecast *forecast) {
    Flight flight;
    if (view_aim(view, view->hero.weapon.kind, target, &flight) != ACCEPTED)
        return;
    if (!attack_sweeps(view)) {
        add_victim(view, flight.blast[0], view->hero.weapon, forecast);
        return;
    }
    for (Direction way = NORTH; way < (Direction)DIRECTIONS; way++)
        add_victim(view, point_step(view->at, way), view->hero.weapon, forecast);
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
        for (Direction way = NORTH; way < (Direction)DIRECTIONS; way++)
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
    grid_spread(known_grid(view), view->at, 0, true, &pool);
    return runs_out_of_sight(view, &pool);
}

static void forecast_throw(const View *view, Item item, Point target, Forecast *forecast) {
    Flight flight;
    view_aim(view, item.kind, target, &flight);
    for (int32_t i = 0; i < flight.blast_count; i++)
        add_victim(view, flight.blast[i], item, forecast);
    const Sources player = sources_of_view(view);
    const Blow blow = blow_of(item.kind);
    const Range harm = harm_to(&player, blow);
    const Kind status = affliction_of(&player, blow).kind;
    if ((harm.high == 0 && !status) || blow_is_quenched(blow, view_spot(view, view->at)))
        return;
    forecast->catches = blast_covers(&flight, view->at);
    forecast->may_catch = !forecast->catches && kind_has(blow.element, TAG_CONDUCTED) &&
                          may_be_conducted_back(view, &flight);
    /* A status that the player catches in their own turn hurts at the end of it. */
    const Range more = harm_to(&player, blow_of(status));
    if (forecast->catches || forecast->may_catch)
        forecast->own_harm = (Range){harm.low + more.low, harm.high + more.high};
}

void forecast_victims(const View *view, Command command, Forecast *forecast) {
    forecast->victim_count = 0;
    forecast->catches = forecast->may_catch = false;
    forecast->own_harm = (Range){0, 0};
    const Sighting *foe = command.type == COMMAND_MOVE && (uint32_t)command.direction < DIRECTIONS
                              ? view_foe_ahead(view, command.direction)
                              : NULL;
    const Item item = item_used(view, command);
    const Terms *terms = view_terms(view, command);
    if (terms && terms->stake == STAKE_WOUND)
        forecast->own_harm = (Range){terms->cost, terms->cost};
    if (foe || command.type == COMMAND_STRIKE)
        forecast_attack(view, foe ? foe->at : command.target, forecast);
    else if (kind_info(item.kind)->aim != AIM_NONE)
        forecast_throw(view, item, command.target, forecast);
}

const Victim *forecast_victim(const Forecast *forecast, const Sighting *monster) {
    for (int32_t i = 0; i < forecast->victim_count; i++)
        if (forecast->victims[i].monster == monster)
            return &forecast->victims[i];
    return NULL;
}
