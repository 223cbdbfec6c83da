#include "game/content/themes.h"

#include "game/generation.h"
#include "game/signs.h"

static const ThemeRules *const THEMES[THEME_COUNT] = {
    [THEME_CELLARS] = &CELLARS,       [THEME_TOADSTOOLS] = &TOADSTOOLS,
    [THEME_LAUNDRY] = &LAUNDRY,       [THEME_ICE_HOUSE] = &ICE_HOUSE,
    [THEME_WORKS] = &WORKS,           [THEME_FOUNDRY] = &FOUNDRY,
    [THEME_REGISTRY] = &REGISTRY,     [THEME_GALLERIES] = &GALLERIES,
    [THEME_PLUMB_ROOM] = &PLUMB_ROOM,
};

/* The columns: budget, traps, chests, encounters, and the cost of each. */
static const DepthRules DEPTHS[LAST_DEPTH] = {
    {16, 1, 1, 0, 0},    /* 1 */
    {32, 2, 1, 1, 14},   /* 2 */
    {46, 3, 1, 1, 18},   /* 3 */
    {80, 2, 2, 1, 34},   /* 4 */
    {126, 3, 2, 2, 36},  /* 5 */
    {156, 3, 2, 2, 42},  /* 6 */
    {186, 3, 2, 2, 58},  /* 7 */
    {220, 3, 2, 2, 64},  /* 8 */
    {250, 4, 2, 2, 70},  /* 9 */
    {280, 3, 2, 2, 86},  /* 10 */
    {316, 4, 2, 2, 94},  /* 11 */
    {350, 4, 2, 2, 102}, /* 12 */
    {170, 4, 2, 0, 0},   /* 13 */
};

const Kind LOCKS[LOCK_KINDS] = {KIND_BRASS_LOCK, KIND_IRON_LOCK, KIND_BONE_LOCK};

const Kind CHEST_STAPLE = KIND_POULTICE;

_Static_assert(MAX_PRIZES + LOCK_KINDS <= MAX_TREASURES, "the signs have room for every key");

const DepthRules *depth_rules(int32_t depth) {
    return &DEPTHS[depth - 1];
}

const ThemeRules *theme_rules(Theme theme) {
    return THEMES[theme];
}

LevelId level_at(int32_t depth) {
    return (LevelId){.depth = depth, .theme = (Theme)(SIDES * act_of(depth))};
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

int32_t lock_number(Kind kind) {
    for (int32_t i = 0; i < LOCK_KINDS; i++)
        if (kind == LOCKS[i] || kind == kind_info(LOCKS[i])->key)
            return i + 1;
    return 0;
}

const char *theme_lore(Theme theme) {
    return THEMES[theme]->lore;
}

const Stone *theme_stone(Theme theme) {
    return &THEMES[theme]->stone;
}
