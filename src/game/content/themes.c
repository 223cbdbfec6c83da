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

/* The columns: budget, traps, chests. */
static const DepthRules DEPTHS[LAST_DEPTH] = {
    {16, 1, 1},  /* 1 */
    {38, 2, 1},  /* 2 */
    {58, 3, 1},  /* 3 */
    {52, 2, 2},  /* 4 */
    {78, 3, 2},  /* 5 */
    {100, 3, 2}, /* 6 */
    {102, 3, 2}, /* 7 */
    {122, 3, 2}, /* 8 */
    {142, 4, 2}, /* 9 */
    {150, 3, 2}, /* 10 */
    {170, 4, 2}, /* 11 */
    {194, 4, 2}, /* 12 */
    {125, 4, 2}, /* 13 */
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
