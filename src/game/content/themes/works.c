/* The Tallow Works: its levels, rooms and bands. */
#include "game/content/themes.h"

/* clang-format off */
const ThemeRules WORKS = {
    .name = "Tallow Works",
    .folder = "works",
    .welcome = "The Tallow Works. The long lanes are slick, and ready to burn.",
    .lore = "Every candle in the dungeon was dipped here. "
            "It is better not to ask what was rendered.",
    .stone = {{130, 166, 208, 215}, {95, 131, 173, 216}, 94, 227, BASIC_RED},
    .options = {.layout = RD_LAYOUT_BSP, .connector = RD_CONNECT_TREE, .loops = 2,
                .mix = {.halls = 30, .galleries = 80}},
    .furniture = KIND_TALLOW_VAT,
    .element = KIND_GREASE,
    .traps = {KIND_GREASE_SPILL, KIND_DART_LANE},
    .lock_count = 1,
    .keystone_share = 12,
    .dark_share = 0,
    .awake_share = 25,
    .unlit_sight = 12,
    .monsters = {KIND_DRIPLING, KIND_FLUE_HOG, KIND_WICKWIFE, KIND_CAROMER},
    .bands = {
        {{KIND_WICKWIFE, KIND_DRIPLING, KIND_DRIPLING}},
        {{KIND_DRIPLING, KIND_DRIPLING}},
        {{KIND_FLUE_HOG}},
        {{KIND_FLUE_HOG, KIND_DRIPLING}},
        {{KIND_FLUE_HOG, KIND_CAROMER}},
        {{KIND_CAROMER}},
        {{KIND_CAROMER, KIND_CAROMER}},
    },
    .purposes = {
        {.name = "rendering floor", .about = "The vats are full, and stand too close together.",
         .layers = {{PATTERN_CORNERS, KIND_TALLOW_VAT}, {PATTERN_POOL, KIND_GREASE}}},
        {.name = "dipping lane", .about = "A slick runs from wall to wall.",
         .layers = {{PATTERN_CHANNEL, KIND_GREASE}}},
        {.name = "vat store", .about = "One spark would do it.",
         .layers = {{PATTERN_WALLS, KIND_TALLOW_VAT}, {PATTERN_PATCHES, KIND_GREASE}}},
        {.name = "wick room", .about = "String, by the mile."},
    },
};
/* clang-format on */
