#include "content.h"

#include <string.h>

const KindInfo *kind_info(Kind kind) {
    return &content(kind)->info;
}

Kind kind_named(const char *name) {
    for (Kind kind = KIND_PLAYER; kind < KIND_COUNT; kind++)
        if (strcmp(kind_info(kind)->name, name) == 0)
            return kind;
    return KIND_NONE;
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
