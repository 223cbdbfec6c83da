/* The Drowned Laundry: its levels, rooms and bands. */
#include "game/content/themes.h"

/* clang-format off */
const ThemeRules LAUNDRY = {
    .name = "Drowned Laundry",
    .folder = "laundry",
    .welcome = "The Drowned Laundry. Everything here has two ways in.",
    .lore = "Somebody left a tap running. "
            "The work goes on regardless, and nothing has been dry since.",
    .stone = {{30, 37, 80, 159}, {66, 73, 116, 159}, 23, 195, BASIC_CYAN},
    .options = {.layout = RD_LAYOUT_MERGE, .connector = RD_CONNECT_NEAREST, .loops = 5},
    .furniture = KIND_WASH_TUB,
    .element = KIND_WATER,
    .traps = {KIND_DROP_GATE, KIND_ALARM, KIND_DART_LANE},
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
        {.name = "rinsing pool", .about = "Grey water, to the shin.",
         .layers = {{PATTERN_POOL, KIND_WATER}}},
        {.name = "tub room", .about = "The tubs stand full, and easily tipped.",
         .layers = {{PATTERN_WALLS, KIND_WASH_TUB}, {PATTERN_PATCHES, KIND_WATER}}},
        {.name = "sluice race", .about = "The suds run through on their way down.",
         .layers = {{PATTERN_CHANNEL, KIND_WATER}, {PATTERN_DOORS, KIND_WASH_TUB}}},
        {.name = "drying loft", .about = "The only dry boards in the place."},
    },
};
/* clang-format on */
