/* What a bot carries, and how it is used. */
#include "parts.h"

bool is_healing(const KindInfo *item) {
    return item->heals > 0;
}

bool is_missile(const KindInfo *item) {
    return item->tags[TAG_MISSILE];
}

bool is_bomb(const KindInfo *item) {
    return item->aim == AIM_CELL && (item->harm > 0 || kind_info(item->inflicts.kind)->harm > 0);
}

bool is_decoy(const KindInfo *item) {
    return item == kind_info(KIND_CLACKER);
}

bool is_smoke(const KindInfo *item) {
    return kind_has(item->leaves, TAG_OPAQUE);
}

bool is_wedge(const KindInfo *item) {
    return item->aim == AIM_DOOR;
}

bool is_swap(const KindInfo *item) {
    return item->tags[TAG_SWAPS];
}

bool is_digger(const KindInfo *item) {
    return item->aim == AIM_WALL;
}

int32_t slot_for(const View *view, Purpose *purpose) {
    for (int32_t slot = PACK_SLOTS - 1; slot >= 0; slot--)
        if (purpose(kind_info(view->hero.pack[slot].kind)))
            return slot;
    return NO_SLOT;
}

bool has_free_slot(const View *view) {
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        if (!view->hero.pack[slot].kind)
            return true;
    return false;
}

bool has_verb(const Bot *bot, const View *view, Kind trade) {
    return may_use(bot, TRICK_VERB) && view->hero.trade == trade && view->hero.verb_uses > 0;
}

bool use_slot(const View *view, int32_t slot, Point target, Command *command) {
    return slot != NO_SLOT &&
           view_check_use(view, hero_item(&view->hero, slot).kind, target) == ACCEPTED &&
           suggest(command, (Command){.type = COMMAND_USE, .slot = slot, .target = target});
}

bool use_item(const View *view, Purpose *purpose, Point target, Command *command) {
    return use_slot(view, slot_for(view, purpose), target, command);
}

bool take_offer(const View *view, CommandType type, Command *command) {
    for (int32_t i = 0; i < view->offer_count; i++)
        if (view->offers[i].command.type == type)
            return suggest(command, view->offers[i].command);
    return false;
}

bool attack(const View *view, const Sighting *monster, Command *command) {
    Flight flight;
    return view_aim(view, view->hero.weapon.kind, monster->at, &flight) == ACCEPTED &&
           suggest(command, (Command){.type = COMMAND_STRIKE, .target = monster->at});
}

/* It keeps a slot free, so that there is room for whatever it finds. */
bool tend_kit(const View *view, Command *command) {
    int32_t junk = NO_SLOT, least = INT32_MAX;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const Item item = view->hero.pack[slot];
        const int32_t value = item.kind ? value_of(view, item) : 0;
        if (kind_is_gear(item.kind) && value > 0)
            return suggest(command, (Command){.type = COMMAND_USE, .slot = slot});
        if (value < least) {
            junk = slot;
            least = value;
        }
    }
    return !has_free_slot(view) && suggest(command, (Command){.type = COMMAND_DROP, .slot = junk});
}
