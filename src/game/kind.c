#include "content.h"
#include "game/things.h"

const KindInfo *kind_info(Kind kind) {
    return &content(kind)->info;
}

const char *category_name(Category category) {
    static const char *const names[CATEGORY_COUNT] = {
        [CATEGORY_NONE] = "nothing",        [CATEGORY_PLAYER] = "player",
        [CATEGORY_MONSTER] = "monster",     [CATEGORY_WEAPON] = "weapon",
        [CATEGORY_ARMOUR] = "armour",       [CATEGORY_CONSUMABLE] = "consumable",
        [CATEGORY_UPGRADE] = "upgrade",     [CATEGORY_RELIC] = "relic",
        [CATEGORY_PRIZE] = "prize",         [CATEGORY_KEY] = "key",
        [CATEGORY_LOCK] = "lock",           [CATEGORY_CHEST] = "chest",
        [CATEGORY_KEYSTONE] = "keystone",   [CATEGORY_TRAP] = "trap",
        [CATEGORY_FURNITURE] = "furniture", [CATEGORY_TERRAIN] = "terrain",
    };
    return names[category];
}

const char *thing_class(Kind kind) {
    const Category category = category_of(kind);
    if (kind >= KIND_FIRST_ITEM && kind < KIND_FIRST_FEATURE && category != CATEGORY_KEY)
        return "item";
    return category_name(category == CATEGORY_FURNITURE ? CATEGORY_TERRAIN : category);
}

const char *thing_name(Kind kind) {
    return kind_info(category_of(kind) == CATEGORY_LOCK ? key_of(kind) : kind)->name;
}
