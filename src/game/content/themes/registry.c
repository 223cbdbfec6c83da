/* The Hushed Registry: its levels, rooms and bands. */
#include "game/content/themes.h"

/* clang-format off */
const ThemeRules REGISTRY = {
    .name = "Hushed Registry",
    .folder = "registry",
    .welcome = "The Hushed Registry. It is dark, and locked, and listening.",
    .lore = "Everyone who ever came down is entered here, with two dates. "
            "Silence is requested.",
    .stone = {{97, 104, 147, 189}, {60, 103, 146, 189}, 60, 225, BASIC_MAGENTA},
    .options = {.layout = RD_LAYOUT_BSP, .connector = RD_CONNECT_NEAREST, .loops = 1,
                .shapes = 1U << RD_SHAPE_CIRCLE | 1U << RD_SHAPE_CROSS,
                .mix = {.halls = 30}},
    .furniture = KIND_SHELF,
    .element = KIND_WATER,
    .traps = {KIND_ALARM, KIND_DROP_GATE, KIND_DART_LANE},
    .lock_count = 3,
    .keystone_share = 20,
    .dark_share = 60,
    .awake_share = 25,
    .unlit_sight = 2,
    .monsters = {KIND_LATCH_CLERK, KIND_EARWARDEN, KIND_ROUNDSMAN, KIND_CAROMER},
    .bands = {
        {{KIND_LATCH_CLERK, KIND_LATCH_CLERK}},
        {{KIND_LATCH_CLERK, KIND_CAROMER}},
        {{KIND_EARWARDEN}},
        {{KIND_EARWARDEN, KIND_CAROMER}},
        {{KIND_EARWARDEN, KIND_LATCH_CLERK}},
    },
    .purposes = {
        {.name = "stacks", .about = "Births to the left, and the rest to the right.",
         .layers = {{PATTERN_ROWS, KIND_SHELF}}},
        {.name = "reading room", .about = "The shelves stand round like ushers.",
         .layers = {{PATTERN_RING, KIND_SHELF}}},
        {.name = "index", .about = "It lists the other rooms, and itself.",
         .layers = {{PATTERN_GRID, KIND_SHELF}}},
        {.name = "waiting room", .about = "You have not been called."},
    },
};
/* clang-format on */
