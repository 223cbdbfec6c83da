#include "review/planner/options.h"

#include "auto/uses.h"

static void add(TurnOptions *options, Command command) {
    if (options->count < MAX_OPTIONS)
        options->items[options->count++] = command;
}

static AimedMonsters nearest_monsters(const View *view) {
    AimedMonsters nearest = {0};
    for (int32_t i = 0;
         i < min32(view->sighting_count, MAX_AIMED_MONSTERS) && !view->sightings[i].sensed; i++)
        nearest.at[nearest.count++] = view->sightings[i].at;
    return nearest;
}

/* A move deals the blow at a monster that is next to the player. */
static void add_shots(TurnOptions *options, const View *view, const AimedMonsters *monsters) {
    Flight flight;
    for (int32_t i = 0; i < monsters->count; i++) {
        const Point at = monsters->at[i];
        if (point_distance(at, view->at) > 1 &&
            view_aim(view, view->hero.weapon.kind, at, &flight) == ACCEPTED)
            add(options, (Command){.type = COMMAND_STRIKE, .target = at});
    }
}

TurnOptions list_options(const View *view) {
    const AimedMonsters monsters = nearest_monsters(view);
    TurnOptions options = {0};
    if (view_is_on_stairs(view))
        add(&options, (Command){.type = COMMAND_DESCEND});
    EACH_DIRECTION(way)
        if (view_check_move(view, way) == ACCEPTED)
            add(&options, (Command){.type = COMMAND_MOVE, .direction = way});
    add(&options, (Command){.type = COMMAND_WAIT});
    add_shots(&options, view, &monsters);
    for (const Offer *offer = view->offers; offer < view->offers + view->offer_count; offer++)
        if (offer->command.type != COMMAND_WAGER && offer->command.type != COMMAND_DESCEND)
            add(&options, offer->command);
    for (int32_t slot = VERB_SLOT; slot >= 0; slot--) {
        const Uses uses = list_uses(view, slot, &monsters);
        for (int32_t i = 0; i < uses.count; i++)
            add(&options, uses.items[i]);
    }
    return options;
}
