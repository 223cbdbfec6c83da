/* What the careful bot carries, and how any bot uses it. */
#include "policy_parts.h"

/* Against others of its category. Whatever is worth nothing makes way when the pack is full. */
static const uint8_t WORTH[KIND_COUNT] = {
    [KIND_TROWEL] = 1,         [KIND_AWL] = 2,           [KIND_ELBOW_SLING] = 3,
    [KIND_BOATHOOK] = 4,       [KIND_PAVING_RAMMER] = 5, [KIND_THRESHING_CHAIN] = 3,
    [KIND_OILSKIN] = 1,        [KIND_FELT_COAT] = 2,     [KIND_SLATE_VEST] = 3,
    [KIND_POULTICE] = 9,       [KIND_EMBER_JAR] = 6,     [KIND_SPARK_COIL] = 6,
    [KIND_BRICKBAT] = 5,       [KIND_CLACKER] = 4,       [KIND_SOOT_BAG] = 3,
    [KIND_RECALL_CHALK] = 2,   [KIND_DOOR_WEDGE] = 1,    [KIND_SLOW_GLASS] = 6,
    [KIND_SURVEYORS_CORD] = 2, [KIND_EAR_TRUMPET] = 4,   [KIND_CORK_SOLES] = 5,
    [KIND_LODESTONE] = 3,
};

int32_t slot_of(const View *view, Kind item) {
    for (int32_t slot = PACK_SLOTS - 1; slot >= 0; slot--)
        if (view->hero.pack[slot].kind == item)
            return slot;
    return NO_SLOT;
}

bool use_item(const View *view, Kind item, Point target, Command *command) {
    const int32_t slot = slot_of(view, item);
    Flight flight;
    return slot != NO_SLOT &&
           (kind_info(item)->aim == AIM_NONE ||
            view_aim(view, item, target, &flight) == ACCEPTED) &&
           suggest(command, (Command){.type = COMMAND_USE, .slot = slot, .target = target});
}

bool take_offer(const View *view, CommandType type, Command *command) {
    for (int32_t i = 0; i < view->offer_count; i++)
        if (view->offers[i].command.type == type)
            return suggest(command, view->offers[i].command);
    return false;
}

bool attack(const View *view, const Sighting *monster, Command *command) {
    Flight flight;
    return view_aim(view, view->hero.weapon, monster->at, &flight) == ACCEPTED &&
           suggest(command, (Command){.type = COMMAND_STRIKE, .target = monster->at});
}

bool tend_kit(const View *view, Command *command) {
    const Hero *hero = &view->hero;
    int32_t junk = NO_SLOT, junk_worth = WORTH[KIND_BRICKBAT];
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        const Kind item = hero->pack[slot].kind;
        const Category category = kind_info(item)->category;
        const bool is_gear = category == CATEGORY_WEAPON || category == CATEGORY_ARMOUR;
        if (is_gear &&
            WORTH[item] > WORTH[category == CATEGORY_WEAPON ? hero->weapon : hero->armour])
            return suggest(command, (Command){.type = COMMAND_USE, .slot = slot});
        const int32_t worth = is_gear ? 0 : WORTH[item];
        if (worth < junk_worth) {
            junk = slot;
            junk_worth = worth;
        }
    }
    return junk != NO_SLOT && slot_of(view, KIND_NONE) == NO_SLOT &&
           suggest(command, (Command){.type = COMMAND_DROP, .slot = junk});
}

Command choose_relic(const View *view) {
    Command command = {.type = COMMAND_CHOOSE};
    for (int32_t slot = 1; slot < RELIC_CHOICES; slot++)
        if (WORTH[view->choices[slot]] > WORTH[view->choices[command.slot]])
            command.slot = slot;
    return command;
}
