/* What the careful bot carries, and how any bot uses it. */
#include "parts.h"

/* With a full pack, whatever is worth less than this makes way. */
enum { WORTH_A_SLOT = 5 };

bool is_empty(const KindInfo *item) {
    return item->category == CATEGORY_NONE;
}

bool is_healing(const KindInfo *item) {
    return item->heals > 0;
}

bool is_missile(const KindInfo *item) {
    return item->tags[TAG_MISSILE];
}

bool is_bomb(const KindInfo *item) {
    return item->aim == AIM_CELL &&
           (item->harm.high > 0 || kind_info(item->inflicts.kind)->harm.high > 0);
}

bool is_decoy(const KindInfo *item) {
    return item->tags[TAG_DECOY];
}

bool is_smoke(const KindInfo *item) {
    return kind_has(item->leaves, TAG_OPAQUE);
}

bool is_wedge(const KindInfo *item) {
    return item->aim == AIM_DOOR;
}

int32_t slot_for(const View *view, Purpose *purpose) {
    for (int32_t slot = PACK_SLOTS - 1; slot >= 0; slot--)
        if (purpose(kind_info(view->hero.pack[slot].kind)))
            return slot;
    return NO_SLOT;
}

bool use_slot(const View *view, int32_t slot, Point target, Command *command) {
    return slot != NO_SLOT &&
           view_check_use(view, view->hero.pack[slot].kind, target) == ACCEPTED &&
           suggest(command, (Command){.type = COMMAND_USE, .slot = slot, .target = target});
}

bool use_item(const View *view, Purpose *purpose, Point target, Command *command) {
    return use_slot(view, slot_for(view, purpose), target, command);
}

static int32_t worth_of(Item item) {
    return kind_info(item.kind)->worth + kind_info(item.trait)->worth;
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

bool tend_kit(const View *view, Command *command) {
    const Hero *hero = &view->hero;
    int32_t junk = NO_SLOT, junk_worth = WORTH_A_SLOT;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const Item item = hero->pack[slot];
        const Category category = category_of(item.kind);
        const bool is_gear = category == CATEGORY_WEAPON || category == CATEGORY_ARMOUR;
        if (is_gear &&
            worth_of(item) > worth_of(category == CATEGORY_WEAPON ? hero->weapon : hero->armour))
            return suggest(command, (Command){.type = COMMAND_USE, .slot = slot});
        const int32_t worth = is_gear ? 0 : worth_of(item);
        if (worth < junk_worth) {
            junk = slot;
            junk_worth = worth;
        }
    }
    return junk != NO_SLOT && slot_for(view, is_empty) == NO_SLOT &&
           suggest(command, (Command){.type = COMMAND_DROP, .slot = junk});
}

Command choose_relic(const View *view) {
    Command command = {.type = COMMAND_CHOOSE,
                       .slot = view->choices[1] ? view->level.depth % 2 : 0};
    for (int32_t slot = 1; slot < RELIC_CHOICES; slot++)
        if (kind_info(view->choices[slot])->worth > kind_info(view->choices[command.slot])->worth)
            command.slot = slot;
    return command;
}
