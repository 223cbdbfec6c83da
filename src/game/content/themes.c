#include "game/content/themes.h"

#include "game/generation.h"

static const ThemeRules *const THEMES[THEME_COUNT] = {
    [THEME_CELLARS] = &CELLARS,       [THEME_TOADSTOOLS] = &TOADSTOOLS,
    [THEME_LAUNDRY] = &LAUNDRY,       [THEME_ICE_HOUSE] = &ICE_HOUSE,
    [THEME_WORKS] = &WORKS,           [THEME_FOUNDRY] = &FOUNDRY,
    [THEME_REGISTRY] = &REGISTRY,     [THEME_GALLERIES] = &GALLERIES,
    [THEME_PLUMB_ROOM] = &PLUMB_ROOM,
};

/* clang-format off */
#define CRUMBLERS {{KIND_CRUMBLER, KIND_CRUMBLER, KIND_CRUMBLER}}
#define MANGLERS {{KIND_MANGLER, KIND_MANGLER}}
#define CHANDLERY {{KIND_WICKWIFE, KIND_DRIPLING, KIND_DRIPLING}}

/* The columns: theme, upgrade, traps, chests, locks, the first chest's gear, keeper; then the bands. */
static const DepthRules DEPTHS[LAST_DEPTH] = {
    {THEME_CELLARS, KIND_MARROW_TONIC, 1, 1, 0, CATEGORY_WEAPON, KIND_NONE,
     {{{KIND_CRUMBLER}}, {{KIND_CRUMBLER, KIND_CRUMBLER}}, {{KIND_TATTLE}},
      {{KIND_KEG_RAM}}}},
    {THEME_CELLARS, KIND_WHETSTONE, 2, 2, 1, CATEGORY_ARMOUR, KIND_NONE,
     {CRUMBLERS, {{KIND_TATTLE}}, {{KIND_KEG_RAM}}, {{KIND_CRUMBLER, KIND_CRUMBLER}},
      {{KIND_PINCHPURSE, KIND_TATTLE}}}},
    {THEME_CELLARS, KIND_MARROW_TONIC, 3, 2, 1, CATEGORY_WEAPON, KIND_NONE,
     {{{KIND_CRUMBLER, KIND_CRUMBLER, KIND_CRUMBLER, KIND_CRUMBLER}}, {{KIND_KEG_RAM, KIND_TATTLE}},
      {{KIND_KEG_RAM, KIND_KEG_RAM}}, {{KIND_PINCHPURSE, KIND_TATTLE}},
      {{KIND_KEG_RAM, KIND_CRUMBLER, KIND_CRUMBLER}}, {{KIND_PINCHPURSE, KIND_KEG_RAM}}}},

    {THEME_LAUNDRY, KIND_MARROW_TONIC, 2, 2, 0, CATEGORY_ARMOUR, KIND_NONE,
     {MANGLERS, {{KIND_SOPLING}}, {{KIND_JOLT_NEWT}}, {{KIND_RINSE_HOOK}},
      {{KIND_SOPLING, KIND_TATTLE}}}},
    {THEME_LAUNDRY, KIND_WHETSTONE, 3, 2, 1, CATEGORY_WEAPON, KIND_NONE,
     {MANGLERS, {{KIND_SOPLING, KIND_JOLT_NEWT}}, {{KIND_JOLT_NEWT}}, {{KIND_SOPLING}},
      {{KIND_RINSE_HOOK, KIND_CRUMBLER, KIND_CRUMBLER}}, {{KIND_PINCHPURSE, KIND_KEG_RAM}}}},
    {THEME_LAUNDRY, KIND_MARROW_TONIC, 3, 2, 1, CATEGORY_CONSUMABLE, KIND_NONE,
     {MANGLERS, MANGLERS, {{KIND_SOPLING, KIND_JOLT_NEWT}}, {{KIND_RINSE_HOOK, KIND_SOPLING}},
      {{KIND_RINSE_HOOK, KIND_JOLT_NEWT}}, {{KIND_KEG_RAM, KIND_TATTLE}}}},

    {THEME_WORKS, KIND_MARROW_TONIC, 3, 2, 1, CATEGORY_ARMOUR, KIND_NONE,
     {CHANDLERY, {{KIND_DRIPLING}}, {{KIND_FLUE_HOG}}, {{KIND_CAROMER}},
      {{KIND_CAROMER, KIND_TATTLE}}, {{KIND_FLUE_HOG}}}},
    {THEME_WORKS, KIND_WHETSTONE, 3, 2, 1, CATEGORY_WEAPON, KIND_NONE,
     {CHANDLERY, {{KIND_FLUE_HOG, KIND_DRIPLING}}, {{KIND_FLUE_HOG}}, MANGLERS,
      {{KIND_CAROMER, KIND_KEG_RAM}}, {{KIND_CAROMER, KIND_PINCHPURSE}}}},
    {THEME_WORKS, KIND_MARROW_TONIC, 4, 2, 1, CATEGORY_CONSUMABLE, KIND_NONE,
     {CHANDLERY, MANGLERS, {{KIND_FLUE_HOG, KIND_CAROMER}}, {{KIND_FLUE_HOG, KIND_TATTLE}},
      {{KIND_CAROMER, KIND_CAROMER}}, {{KIND_FLUE_HOG}}, {{KIND_RINSE_HOOK, KIND_DRIPLING}}}},

    {THEME_REGISTRY, KIND_MARROW_TONIC, 3, 2, 2, CATEGORY_ARMOUR, KIND_ROUNDSMAN,
     {{{KIND_LATCH_CLERK, KIND_DRIPLING}}, {{KIND_LATCH_CLERK, KIND_TATTLE}}, {{KIND_EARWARDEN}},
      {{KIND_EARWARDEN, KIND_KEG_RAM}}, {{KIND_CAROMER, KIND_LATCH_CLERK}},
      {{KIND_FLUE_HOG, KIND_LATCH_CLERK}}}},
    {THEME_REGISTRY, KIND_WHETSTONE, 4, 2, 3, CATEGORY_WEAPON, KIND_ROUNDSMAN,
     {{{KIND_LATCH_CLERK, KIND_FLUE_HOG}}, {{KIND_LATCH_CLERK, KIND_CAROMER}}, {{KIND_EARWARDEN}},
      {{KIND_EARWARDEN, KIND_TATTLE}}, {{KIND_LATCH_CLERK, KIND_PINCHPURSE}}, CHANDLERY,
      {{KIND_EARWARDEN}}}},
    {THEME_REGISTRY, KIND_MARROW_TONIC, 4, 2, 3, CATEGORY_CONSUMABLE, KIND_ROUNDSMAN,
     {{{KIND_LATCH_CLERK, KIND_LATCH_CLERK}}, {{KIND_LATCH_CLERK, KIND_CAROMER}},
      {{KIND_EARWARDEN, KIND_FLUE_HOG}}, {{KIND_EARWARDEN, KIND_TATTLE}},
      {{KIND_EARWARDEN, KIND_CAROMER}},
      {{KIND_LATCH_CLERK, KIND_MANGLER, KIND_MANGLER}}, {{KIND_FLUE_HOG, KIND_DRIPLING}}}},

    {THEME_PLUMB_ROOM, KIND_MARROW_TONIC, 4, 2, 0, CATEGORY_CONSUMABLE, KIND_PLUMBWRIGHT,
     {{{KIND_LATCH_CLERK, KIND_CAROMER}}, {{KIND_EARWARDEN, KIND_TATTLE}}, CHANDLERY,
      {{KIND_FLUE_HOG, KIND_KEG_RAM}}, {{KIND_MANGLER, KIND_MANGLER, KIND_JOLT_NEWT}},
      {{KIND_RINSE_HOOK, KIND_LATCH_CLERK}}}},
};
/* clang-format on */

const Kind LOCKS[LOCK_KINDS] = {KIND_BRASS_LOCK, KIND_IRON_LOCK, KIND_BONE_LOCK};
const Kind CHEST_STAPLE = KIND_POULTICE;

const DepthRules *depth_rules(int32_t depth) {
    return &DEPTHS[depth - 1];
}

const ThemeRules *theme_rules(Theme theme) {
    return THEMES[theme];
}

LevelId level_at(int32_t depth) {
    return (LevelId){.depth = depth, .theme = depth_rules(depth)->theme};
}

const char *theme_welcome(Theme theme) {
    return THEMES[theme]->welcome;
}

const char *theme_name(Theme theme) {
    return THEMES[theme]->name;
}

RdOptions theme_options(Theme theme) {
    RdOptions options = THEMES[theme]->options;
    options.size = (Size){MAP_DEFAULT_WIDTH, MAP_DEFAULT_HEIGHT};
    return options;
}

bool kind_can_be_placed(Kind kind) {
    if (kind_has(kind, TAG_UNDEALT))
        return false;
    if (category_of(kind) != CATEGORY_TERRAIN)
        return family_of(kind) != FAMILY_NONE && category_of(kind) != CATEGORY_RELIC;
    for (Theme theme = 0; theme < THEME_COUNT; theme++)
        if (THEMES[theme]->element == kind)
            return true;
    return false;
}

int32_t lock_number(Kind kind) {
    for (int32_t i = 0; i < LOCK_KINDS; i++)
        if (kind == LOCKS[i] || kind == kind_info(LOCKS[i])->key)
            return i + 1;
    return 0;
}

const char *theme_lore(Theme theme) {
    return THEMES[theme]->lore;
}

RdOptions level_options(uint64_t seed, LevelId id) {
    (void)seed;
    return theme_options(id.theme);
}

const Stone *theme_stone(Theme theme) {
    return &THEMES[theme]->stone;
}
