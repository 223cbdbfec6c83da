/* The Bell Foundry: its levels, rooms and bands. */
#include "game/content/themes.h"

/* clang-format off */
const ThemeRules FOUNDRY = {
    .name = "Bell Foundry",
    .folder = "foundry",
    .welcome = "The Bell Foundry.",
    .lore = "The bells were cast in pits, and most were too big to get out. "
            "They are still in tune.",
    .stone = {{100, 136, 178, 220}, {101, 137, 143, 187}, 58, 214, BASIC_YELLOW},
    .options = {.layout = RD_LAYOUT_SCATTER, .connector = RD_CONNECT_NEAREST, .loops = 3,
                .shapes = 1U << RD_SHAPE_RING | 1U << RD_SHAPE_CIRCLE},
    .furniture = KIND_BELL,
    .element = KIND_PIT,
    .traps = {KIND_ALARM, KIND_DART_LANE},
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
        {.name = "casting floor", .about = "The sand is still warm.",
         .layers = {{PATTERN_POOL, KIND_PIT}}},
        {.name = "wax room", .about = "Lost wax ends up here.",
         .layers = {{PATTERN_PATCHES, KIND_GREASE}, {PATTERN_CENTRE, KIND_TALLOW_VAT}}},
        {.name = "quenching trough", .about = "It hisses from habit.",
         .layers = {{PATTERN_CHANNEL, KIND_WATER}}},
        {.name = "tuning room", .about = "Your breath comes back a third lower.",
         .layers = {{PATTERN_CENTRE, KIND_BELL}}},
    },
};
/* clang-format on */
