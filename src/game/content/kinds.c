/* The one table of kinds. Its rows are in the .def files. */
#include "game/content/conditions.h"
#include "game/content/effects.h"
#include "game/content/elements.h"
#include "game/content/elites.h"
#include "game/content/ranks.h"
#include "game/content/relics.h"
#include "game/content/row_macros.h"
#include "game/content/trades.h"
#include "game/content/traits.h"
#include "game/content/wagers.h"
#include "game/monsters/cellars.h"
#include "game/monsters/foundry.h"
#include "game/monsters/galleries.h"
#include "game/monsters/ice_house.h"
#include "game/monsters/laundry.h"
#include "game/monsters/plumb_room.h"
#include "game/monsters/registry.h"
#include "game/monsters/toadstools.h"
#include "game/monsters/works.h"
#include "game/things.h"
#include "game/wardens/wardens.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

const KindInfo KINDS[KIND_COUNT] = {
    [KIND_NONE] = {BASICS(CATEGORY_NONE, "nothing", ' ', HUE_WHITE, "")},
#define ROW(kind, ...) [kind] = {__VA_ARGS__},
#include "game/content/rows.def"
#undef ROW
};

static const struct {
    const char *name;
    Family family;
    const char *exported; /* its class in exports, if that is not its name */
} CATEGORIES[CATEGORY_COUNT] = {
    [CATEGORY_NONE] = {"nothing", FAMILY_NONE, NULL},
    [CATEGORY_PLAYER] = {"player", FAMILY_NONE, NULL},
    [CATEGORY_MONSTER] = {"monster", FAMILY_MONSTERS, NULL},
    [CATEGORY_WEAPON] = {"weapon", FAMILY_ITEMS, "item"},
    [CATEGORY_ARMOUR] = {"armour", FAMILY_ITEMS, "item"},
    [CATEGORY_CONSUMABLE] = {"consumable", FAMILY_ITEMS, "item"},
    [CATEGORY_UPGRADE] = {"upgrade", FAMILY_ITEMS, "item"},
    [CATEGORY_RELIC] = {"relic", FAMILY_ITEMS, "item"},
    [CATEGORY_PRIZE] = {"prize", FAMILY_ITEMS, "item"},
    [CATEGORY_KIT] = {"kit", FAMILY_ITEMS, "item"},
    [CATEGORY_TRADE] = {"trade", FAMILY_NONE, NULL},
    [CATEGORY_RANK] = {"rank", FAMILY_NONE, NULL},
    [CATEGORY_KEY] = {"key", FAMILY_ITEMS, NULL},
    [CATEGORY_LOCK] = {"lock", FAMILY_FEATURES, NULL},
    [CATEGORY_CHEST] = {"chest", FAMILY_FEATURES, NULL},
    [CATEGORY_KEYSTONE] = {"keystone", FAMILY_FEATURES, NULL},
    [CATEGORY_STAIR] = {"stair", FAMILY_FEATURES, NULL},
    [CATEGORY_TRAP] = {"trap", FAMILY_FEATURES, NULL},
    [CATEGORY_FURNITURE] = {"furniture", FAMILY_FEATURES, "terrain"},
    [CATEGORY_TERRAIN] = {"terrain", FAMILY_FEATURES, NULL},
    [CATEGORY_STATUS] = {"status", FAMILY_NONE, NULL},
    [CATEGORY_ELITE] = {"elite", FAMILY_NONE, NULL},
    [CATEGORY_CONDITION] = {"condition", FAMILY_NONE, NULL},
    [CATEGORY_TOOL] = {"tool", FAMILY_NONE, NULL},
    [CATEGORY_TRAIT] = {"trait", FAMILY_NONE, NULL},
};

bool kind_clashes(Kind modifier, Kind kind) {
    for (const Tag *tag = kind_info(modifier)->clashes; tag && *tag != TAG_COUNT; tag++)
        if (kind_has(kind, *tag))
            return true;
    return false;
}

Family family_of(Kind kind) {
    return CATEGORIES[category_of(kind)].family;
}

const char *category_name(Category category) {
    return CATEGORIES[category].name;
}

static KindId by_category[(int32_t)KIND_COUNT + CATEGORY_COUNT];
static int32_t category_starts[CATEGORY_COUNT];

static void sort_by_category(void) {
    int32_t count = 0;
    for (Category category = CATEGORY_NONE; category < CATEGORY_COUNT; category++) {
        category_starts[category] = count;
        EACH_KIND(kind)
            if (category_of(kind) == category)
                by_category[count++] = (KindId)kind;
        by_category[count++] = KIND_NONE;
    }
}

const KindId *kinds_in(Category category) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, sort_by_category);
    return &by_category[category_starts[category]];
}

ItemName item_name(Item item) {
    ItemName name;
    const char *kind = kind_info(item.kind)->name;
    if (item.trait)
        snprintf(name.text, sizeof name.text, "%s %s", kind_info(item.trait)->name, kind);
    else
        *stpncpy(name.text, kind, sizeof name.text - 1) = '\0';
    return name;
}

ItemName monster_name(Kind kind, Kind elite) {
    return item_name((Item){(KindId)kind, (KindId)elite, 1});
}

const char *kind_the(Kind kind) {
    return kind_has(kind, TAG_NAMED) ? "" : "the ";
}

const char *kind_article(Kind kind) {
    if (kind_has(kind, TAG_UNIQUE))
        return kind_the(kind);
    if (category_of(kind) == CATEGORY_TERRAIN || category_of(kind) == CATEGORY_STATUS)
        return "";
    return strchr("aeiou", kind_info(kind)->name[0]) ? "an " : "a ";
}

const char *thing_class(Kind kind) {
    const char *exported = CATEGORIES[category_of(kind)].exported;
    return exported ? exported : category_name(category_of(kind));
}

const char *thing_name(Kind kind) {
    return kind_info(kind_info(kind)->key ? kind_info(kind)->key : kind)->name;
}
