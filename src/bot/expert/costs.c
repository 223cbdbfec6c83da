/* What the expert reckons that things cost. */
#include "bot/expert/plan.h"

/* What one point of an item's worth can be expected to save, which grows as monsters do. */
static int32_t scale(const View *view) {
    return POINT * (4 + view->level.depth) / 10;
}

/* Each room that a fallen corridor adds to the way out may have to be waded. */
static int32_t cost_of_detour(const View *view, Point door) {
    const Detour detour = view_detour(view, door);
    return max32(0, detour.stairs_after - detour.stairs_now) * POINT *
           seep_harm(view->level.depth) / 2;
}

int32_t cost_of_command(const View *view, Command command) {
    if (command.type == COMMAND_PULL)
        return cost_of_detour(view, command.target);
    if (command.type != COMMAND_USE)
        return 0;
    const Item item = hero_item(&view->hero, command.slot);
    const KindInfo *row = kind_info(item.kind);
    if (row->heals)
        return POINT * view->max_health * row->heals / 100;
    /* The stairs renew a verb, and put out what is fleeting. */
    if (command.slot == VERB_SLOT || row->tags[TAG_FLEETING])
        return (item.count > 1 ? 2 : 4) * scale(view);
    const bool is_plentiful = item.count > 1 || !has_free_slot(view);
    return (2 + row->worth) * scale(view) * (is_plentiful ? 2 : 3) / 3;
}

int32_t cost_of_survivor(const View *start, const Sighting *seen, const Actor *survivor) {
    const int32_t blow = max32(1, min32(seen->dealt, start->damage));
    const int32_t toll = POINT * max32(1, seen->taken) * (survivor->health + blow) / blow;
    const bool hunts = survivor->mood == MOOD_HUNTING;
    /* On the way out, or out of its room, whatever is left behind is done with. */
    if (is_escaping(start) || is_best_outrun(start, seen))
        return hunts ? toll / 4 : 0;
    /* One that was to be ambushed is still to be dealt with, however unaware. */
    return hunts || mood_is_unaware(seen->mood) ? toll : toll * 3 / 4;
}

/* The last third counts double. */
static int32_t worth_of_health(int32_t health, int32_t max_health) {
    return POINT * (health + min32(health, max_health / 3));
}

int32_t cost_of_health(const View *start, const View *end) {
    return worth_of_health(start->health, start->max_health) -
           worth_of_health(end->health, start->max_health);
}

int32_t cost_of_leaving(const Bot *bot, const View *view) {
    int32_t value = 0;
    for (int32_t i = 0; i < view->signs.count && !view->falls.begun; i++)
        if (destination_is_in_time(&view->signs.destinations[i]))
            value += destination_value(bot, view, i);
    return POINT * value;
}
