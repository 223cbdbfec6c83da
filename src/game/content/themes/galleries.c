/* The Propped Galleries: its levels, rooms and bands. */
#include "game/content/themes.h"

/* clang-format off */
const ThemeRules GALLERIES = {
    .name = "Propped Galleries",
    .folder = "galleries",
    .welcome = "The Propped Galleries.",
    .lore = "The stone for all the rest was dug from here. "
            "What is left stands on sticks.",
    .stone = {{95, 138, 181, 224}, {102, 138, 145, 188}, 240, 216, BASIC_DEFAULT},
    .options = {.layout = RD_LAYOUT_SCATTER, .connector = RD_CONNECT_NEAREST, .loops = 2,
                .shapes = 1U << RD_SHAPE_RECT | 1U << RD_SHAPE_CAVE,
                .mix = {.halls = RD_NEVER, .galleries = 100}},
    .furniture = KIND_PROP,
    .element = KIND_WATER,
    .traps = {KIND_DROP_GATE, KIND_DART_LANE},
    .lock_count = 1,
    .keystone_share = 20,
    .dark_share = 40,
    .awake_share = 25,
    .unlit_sight = 3,
    .monsters = {KIND_LATCH_CLERK, KIND_EARWARDEN, KIND_ROUNDSMAN, KIND_CAROMER},
    .bands = {
        {{KIND_LATCH_CLERK, KIND_LATCH_CLERK}},
        {{KIND_LATCH_CLERK, KIND_CAROMER}},
        {{KIND_EARWARDEN}},
        {{KIND_EARWARDEN, KIND_CAROMER}},
        {{KIND_EARWARDEN, KIND_LATCH_CLERK}},
    },
    .purposes = {
        {.name = "long stall", .about = "The roof talks to itself.",
         .layers = {{PATTERN_CORNERS, KIND_PROP}}},
        {.name = "sump", .about = "The pumps stopped first.",
         .layers = {{PATTERN_POOL, KIND_WATER}}},
        {.name = "old face", .about = "Pick marks, and then no more pick marks.",
         .layers = {{PATTERN_SCATTER, KIND_PILLAR}}},
        {.name = "bait room", .about = "The diggers ate here, looking up."},
    },
};
/* clang-format on */
