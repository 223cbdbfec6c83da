#include "auto/uses.h"

static void add_use(Uses *uses, const View *view, int32_t slot, Point target) {
    if (view_check_use(view, hero_item(&view->hero, slot).kind, target) == ACCEPTED)
        uses->items[uses->count++] = (Command){.type = COMMAND_USE, .slot = slot, .target = target};
}

Uses list_uses(const View *view, int32_t slot, const AimedMonsters *monsters) {
    const Kind item = hero_item(&view->hero, slot).kind;
    const KindInfo *row = kind_info(item);
    Uses uses = {0};
    if (!item || kind_is_gear(item) || !hero_slot_is_first(&view->hero, slot))
        return uses;
    if (row->aim == AIM_NONE)
        add_use(&uses, view, slot, view->at);
    for (int32_t i = 0; i < monsters->count && kind_is_aimed_at_monsters(item); i++) {
        const Point at = monsters->at[i];
        add_use(&uses, view, slot, at);
        /* A blast may spare the player if it lands one square beyond its monster. */
        if (point_distance(at, view->at) <= row->radius)
            add_use(&uses, view, slot, point_step(at, direction_towards(view->at, at)));
    }
    if (row->aim == AIM_DOOR || row->aim == AIM_WALL)
        EACH_DIRECTION(way)
            if (!view_monster_at(view, point_step(view->at, way)))
                add_use(&uses, view, slot, point_step(view->at, way));
    return uses;
}
