#include "review/planner/options.h"

enum { AIMED_MONSTERS = 3 };

static void add(TurnOptions *options, Command command) {
    if (options->count < MAX_OPTIONS)
        options->items[options->count++] = command;
}

static void add_use(TurnOptions *options, const View *view, int32_t slot, Point target) {
    if (view_check_use(view, hero_item(&view->hero, slot).kind, target) == ACCEPTED)
        add(options, (Command){.type = COMMAND_USE, .slot = slot, .target = target});
}

static int32_t aimed_monsters(const View *view) {
    int32_t count = 0;
    while (count < min32(view->sighting_count, AIMED_MONSTERS) && !view->sightings[count].sensed)
        count++;
    return count;
}

/* A blast may spare the player if it lands one square beyond its monster. */
static void add_throws(TurnOptions *options, const View *view, int32_t slot) {
    const int32_t radius = kind_info(hero_item(&view->hero, slot).kind)->radius;
    for (int32_t i = 0; i < aimed_monsters(view); i++) {
        const Point at = view->sightings[i].at;
        add_use(options, view, slot, at);
        if (point_distance(at, view->at) <= radius)
            add_use(options, view, slot, point_step(at, direction_towards(view->at, at)));
    }
}

static void add_uses(TurnOptions *options, const View *view, int32_t slot) {
    const Item item = hero_item(&view->hero, slot);
    const Aim aim = kind_info(item.kind)->aim;
    if (item.count == 0 || kind_is_gear(item.kind) || !hero_slot_is_first(&view->hero, slot))
        return;
    if (aim == AIM_NONE)
        add_use(options, view, slot, view->at);
    if (kind_is_aimed_at_monsters(item.kind))
        add_throws(options, view, slot);
    EACH_DIRECTION(way) {
        const Point next = point_step(view->at, way);
        if ((aim == AIM_DOOR || aim == AIM_WALL) && !view_monster_at(view, next))
            add_use(options, view, slot, next);
    }
}

/* A move deals the blow at a monster that is next to the player. */
static void add_shots(TurnOptions *options, const View *view) {
    Flight flight;
    for (int32_t i = 0; i < aimed_monsters(view); i++) {
        const Point at = view->sightings[i].at;
        if (point_distance(at, view->at) > 1 &&
            view_aim(view, view->hero.weapon.kind, at, &flight) == ACCEPTED)
            add(options, (Command){.type = COMMAND_STRIKE, .target = at});
    }
}

TurnOptions list_options(const View *view) {
    TurnOptions options = {0};
    if (view_is_on_stairs(view))
        add(&options, (Command){.type = COMMAND_DESCEND});
    EACH_DIRECTION(way)
        if (view_check_move(view, way) == ACCEPTED)
            add(&options, (Command){.type = COMMAND_MOVE, .direction = way});
    add(&options, (Command){.type = COMMAND_WAIT});
    add_shots(&options, view);
    for (const Offer *offer = view->offers; offer < view->offers + view->offer_count; offer++)
        if (offer->command.type != COMMAND_WAGER && offer->command.type != COMMAND_DESCEND)
            add(&options, offer->command);
    for (int32_t slot = VERB_SLOT; slot >= 0; slot--)
        add_uses(&options, view, slot);
    return options;
}
