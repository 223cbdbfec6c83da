/* The Ice House: its levels, rooms and bands. */
#include "game/content/themes.h"

/* clang-format off */
const ThemeRules ICE_HOUSE = {
    .name = "Ice House",
    .folder = "ice_house",
    .welcome = "The Ice House.",
    .lore = "Winter was cut into blocks and laid down here in straw. "
            "Nobody came back for it.",
    .stone = {{67, 110, 153, 195}, {103, 146, 152, 231}, 60, 231, BASIC_BLUE},
    .options = {.layout = RD_LAYOUT_SCATTER, .connector = RD_CONNECT_NEAREST, .loops = 3,
                .shapes = 1U << RD_SHAPE_HEX,
                .mix = {.halls = 90}},
    .furniture = KIND_PILLAR,
    .element = KIND_ICE,
    .traps = {KIND_DROP_GATE, KIND_ALARM},
    .lock_count = 1,
    .keystone_share = 12,
    .dark_share = 0,
    .awake_share = 20,
    .unlit_sight = 8,
    .monsters = {KIND_MANGLER, KIND_SOPLING, KIND_RINSE_HOOK, KIND_JOLT_NEWT},
    .bands = {
        {{KIND_MANGLER, KIND_MANGLER}},
        {{KIND_SOPLING}},
        {{KIND_SOPLING, KIND_JOLT_NEWT}},
        {{KIND_JOLT_NEWT}},
        {{KIND_RINSE_HOOK, KIND_SOPLING}},
        {{KIND_RINSE_HOOK, KIND_JOLT_NEWT}},
        {{KIND_RINSE_HOOK}},
    },
    .purposes = {
        {.name = "block store", .about = "Stacked to the roof, each with its year.",
         .layers = {{PATTERN_GRID, KIND_PILLAR}, {PATTERN_PATCHES, KIND_ICE}}},
        {.name = "melt sump", .about = "What was lost is gathered here.",
         .layers = {{PATTERN_POOL, KIND_WATER}}},
        {.name = "sawing floor", .about = "The cuts are all quite straight.",
         .layers = {{PATTERN_POOL, KIND_ICE}}},
        {.name = "straw room", .about = "It is almost warm."},
    },
};
/* clang-format on */
