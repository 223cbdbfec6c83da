/* The Plumb Room: its levels, rooms and bands. */
#include "game/content/themes.h"

static const KindId OWN_KINDS[] = {
#define ROW(kind, ...) kind,
#include "game/content/themes/plumb_room.def"
    KIND_NONE};

/* clang-format off */
const ThemeRules PLUMB_ROOM = {
    .name = "The Plumb Room",
    .folder = "plumb_room",
    .kinds = OWN_KINDS,
    .welcome = "The Plumb Room. The signs lead to the plumb, far from the last stair.",
    .lore = "Every wall above was set true from here. "
            "The line still hangs, and everything else hangs from it.",
    .stone = {{242, 245, 248, 251}, {101, 101, 143, 144}, 240, 220, BASIC_DEFAULT, WALLS_DOUBLE, u"˙·.·˙·.·", true},
    .options = {.layout = RD_LAYOUT_SCATTER, .connector = RD_CONNECT_NEAREST, .loops = 5, .rooms = 11,
                .shapes = 1U << RD_SHAPE_CROSS | 1U << RD_SHAPE_APSE,
                .mix = {.halls = RD_NEVER, .closets = 10}},
    .furniture = KIND_PILLAR,
    .element = KIND_WATER,
    .traps = {KIND_DART_LANE, KIND_ALARM, KIND_DROP_GATE, KIND_GREASE_SPILL},
    .lock_count = 0,
    .keystone_share = 20,
    .dark_share = 20,
    .awake_share = 20,
    .unlit_sight = 4,
    .purposes = {
        {.name = "datum", .about = "A brass stud in the floor, from which all else is measured.",
         .suits = ROOM_START, .lamps = LAMPS_LIT},
        {.name = "last landing", .about = "The one stair that he did not draw.",
         .suits = ROOM_STAIRS, .layers = {{PATTERN_CORNERS, KIND_PILLAR}}, .lamps = LAMPS_LIT},
        {.name = "levelling pool", .about = "Still water, to check the floor by.",
         .layers = {{PATTERN_POOL, KIND_WATER}}},
        {.name = "pattern store", .about = "Columns that he thought better of.",
         .suits = ROOM_MIDDLING | ROOM_HALL, .layers = {{PATTERN_GRID, KIND_PILLAR}}},
        {.name = "chalk room", .about = "White dust, dry floor, and one set of footprints."},
        {.name = "gnomon room", .about = "One pillar, to tell the time by, if there were a sun.",
         .layers = {{PATTERN_CENTRE, KIND_PILLAR}}, .lamps = LAMPS_LIT},
        {.name = "trial vault", .about = "Built to find out how little would hold it up.",
         .suits = ROOM_MIDDLING | ROOM_HALL, .layers = {{PATTERN_CENTRE, KIND_PROP}}},
        {.name = "slaking pit", .about = "Lime goes in. It has had other things.",
         .suits = ROOM_MIDDLING | ROOM_HALL, .layers = {{PATTERN_CENTRE, KIND_PIT}}},
        {.name = "damp course", .about = "Wet by the walls, where his mortar will not take.",
         .layers = {{PATTERN_RIM, KIND_WATER}}},
        {.name = "model cellar", .about = "He tried the first level out here, casks and all.",
         .layers = {{PATTERN_DOORS, KIND_CASK}}},
        {.name = "model ice house", .about = "Full size, and it still works.",
         .suits = ROOM_MIDDLING | ROOM_HALL, .layers = {{PATTERN_POOL, KIND_ICE}}},
        {.name = "model belfry", .about = "The bell was to have been smaller too.",
         .suits = ROOM_MIDDLING | ROOM_HALL, .layers = {{PATTERN_CENTRE, KIND_BELL}}},
        {.name = "roller shed", .about = "Tallow for the big stones, trodden everywhere.",
         .layers = {{PATTERN_PATCHES, KIND_GREASE}}},
        {.name = "line locker", .about = "Spare string, sorted by how straight it is.",
         .suits = ROOM_CLOSET, .lamps = LAMPS_OUT},
    },
};
/* clang-format on */
