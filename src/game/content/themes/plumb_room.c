/* The Plumb Room: its levels, rooms and bands. */
#include "game/content/themes.h"

/* clang-format off */
const ThemeRules PLUMB_ROOM = {
    .name = "The Plumb Room",
    .folder = "plumb_room",
    .welcome = "The Plumb Room. The Plumbwright waits in the great room.",
    .lore = "Every wall above was set true from here. "
            "The line still hangs, and everything else hangs from it.",
    .stone = {{71, 108, 151, 194}, {65, 108, 144, 187}, 65, 229, BASIC_GREEN},
    .options = {.layout = RD_LAYOUT_SCATTER, .connector = RD_CONNECT_NEAREST, .loops = 6,
                .shapes = 1U << RD_SHAPE_CIRCLE | 1U << RD_SHAPE_CROSS | 1U << RD_SHAPE_APSE,
                .mix = {.halls = 100}},
    .furniture = KIND_PILLAR,
    .element = KIND_WATER,
    .traps = {KIND_DART_LANE, KIND_ALARM, KIND_DROP_GATE, KIND_GREASE_SPILL},
    .lock_count = 0,
    .keystone_share = 20,
    .dark_share = 20,
    .awake_share = 20,
    .unlit_sight = 4,
    .purposes = {
        {.name = "tracing floor", .about = "The whole dungeon is scratched here, very small.",
         .suits = ROOM_HALL, .layers = {{PATTERN_RING, KIND_PILLAR}}},
        {.name = "levelling pool", .about = "Still water, to check the floor by.",
         .layers = {{PATTERN_POOL, KIND_WATER}}},
        {.name = "pattern store", .about = "One of every column.",
         .layers = {{PATTERN_GRID, KIND_PILLAR}}},
        {.name = "chalk room", .about = "White dust, and one set of footprints."},
    },
};
/* clang-format on */
