/* The Toadstool Beds: its levels, rooms and bands. */
#include "game/content/themes.h"

/* clang-format off */
const ThemeRules TOADSTOOLS = {
    .name = "Toadstool Beds",
    .folder = "toadstools",
    .welcome = "The Toadstool Beds.",
    .lore = "What spoiled in the cellars was shovelled in here. "
            "It has done very well.",
    .stone = {{65, 71, 107, 150}, {101, 107, 143, 186}, 58, 192, BASIC_GREEN},
    .options = {.layout = RD_LAYOUT_CAVE, .connector = RD_CONNECT_NEAREST, .loops = 3},
    .furniture = KIND_CASK,
    .element = KIND_TALL_CAPS,
    .traps = {KIND_ALARM},
    .lock_count = 0,
    .keystone_share = 0,
    .dark_share = 20,
    .awake_share = 30,
    .unlit_sight = 8,
    .monsters = {KIND_CRUMBLER, KIND_TATTLE, KIND_KEG_RAM, KIND_PINCHPURSE},
    .bands = {
        {{KIND_CRUMBLER, KIND_CRUMBLER}},
        {{KIND_CRUMBLER, KIND_CRUMBLER, KIND_CRUMBLER}},
        {{KIND_CRUMBLER, KIND_CRUMBLER, KIND_TATTLE}},
        {{KIND_KEG_RAM}},
        {{KIND_KEG_RAM, KIND_TATTLE}},
        {{KIND_KEG_RAM, KIND_CRUMBLER, KIND_CRUMBLER}},
        {{KIND_KEG_RAM, KIND_KEG_RAM}},
        {{KIND_PINCHPURSE, KIND_TATTLE}},
        {{KIND_PINCHPURSE, KIND_KEG_RAM}},
        {{KIND_PINCHPURSE, KIND_CRUMBLER, KIND_CRUMBLER}},
        {{KIND_TATTLE}},
    },
    .purposes = {
        {.name = "spawn bed", .about = "Black loam, turned by nobody.",
         .layers = {{PATTERN_SCATTER, KIND_PUFFBALL}, {PATTERN_PATCHES, KIND_TALL_CAPS}}},
        {.name = "drip hollow", .about = "The roof lets in a little of everything.",
         .layers = {{PATTERN_POOL, KIND_WATER}}},
        {.name = "muck heap", .about = "Staves and hoops stick out of it.",
         .layers = {{PATTERN_STACK, KIND_CASK}, {PATTERN_RIM, KIND_TALL_CAPS}}},
        {.name = "picker's rest", .about = "A dry place, and a basket with no bottom."},
    },
};
/* clang-format on */
