#include "effects.h"

#define FEATURE(group, title, letter, symbol, colour, text)                                        \
    .info.name = (title), .info.about = (text), .info.category = (group), .info.ascii = (letter),  \
    .info.unicode = (symbol), .info.hue = (colour)
#define LOCK(title, colour, text) FEATURE(CATEGORY_LOCK, title, '=', 0x2261, colour, text)
#define TRAP(title, colour, text) FEATURE(CATEGORY_TRAP, title, '^', 0, colour, text)
#define FURNITURE(...) FEATURE(CATEGORY_FURNITURE, __VA_ARGS__)
#define TERRAIN(...) FEATURE(CATEGORY_TERRAIN, __VA_ARGS__)

const Content FEATURES[KIND_COUNT] = {
    [KIND_BRASS_LOCK] = {LOCK("brass lock", HUE_YELLOW,
                              "The brass key lies somewhere on this side.")},
    [KIND_IRON_LOCK] = {LOCK("iron lock", HUE_BLUE, "The iron key lies somewhere on this side.")},
    [KIND_BONE_LOCK] = {LOCK("bone lock", HUE_WHITE, "The bone key lies somewhere on this side.")},
    [KIND_CHEST] = {FEATURE(CATEGORY_CHEST, "chest", '&', 0, HUE_YELLOW,
                            "Walk into it three times. The next rooms will hear."),
                    .loudness = 4},
    [KIND_KEYSTONE] = {FEATURE(CATEGORY_KEYSTONE, "keystone", 'A', 0x3A9, HUE_ORANGE,
                               "Pull it to bring its corridor down on all inside."),
                       .info.harm = {40, 40}, .loudness = 2},

    [KIND_DART_LANE] = {TRAP("dart lane", HUE_RED, "A trap. Darts hit everyone in its row."),
                        .info.harm = {4, 6}, .effect = effect_darts},
    [KIND_ALARM] = {TRAP("alarm", HUE_YELLOW, "A trap. Its bell wakes rooms all round."),
                    .loudness = 6},
    [KIND_DROP_GATE] = {TRAP("drop gate", HUE_CYAN, "A trap. Bars this room's doors for 10 turns."),
                        .effect = effect_gate, .loudness = 1},
    [KIND_GREASE_SPILL] = {TRAP("grease spill", HUE_ORANGE,
                                "A trap. Floods the floor with grease."),
                           .info.radius = 2, .effect = effect_grease, .loudness = 1},

    [KIND_CASK] = {FURNITURE("cask", '0', 0x398, HUE_BROWN,
                             "Tip it for a puddle, and a din that draws monsters."),
                   .info.radius = 1, .effect = effect_water, .loudness = 4},
    [KIND_WASH_TUB] = {FURNITURE("wash tub", '0', 0x398, HUE_BLUE, "Tip it to flood the floor."),
                       .info.radius = 2, .effect = effect_water, .loudness = 1},
    [KIND_TALLOW_VAT] = {FURNITURE("tallow vat", '0', 0x398, HUE_YELLOW,
                                   "Tip it to spread grease. Fire bursts it."),
                         .info.radius = 2, .effect = effect_grease, .loudness = 1},
    [KIND_SHELF] = {FURNITURE("shelf", '|', 0x39E, HUE_BROWN, "Blocks sight, and burns.")},
    [KIND_PILLAR] = {FURNITURE("pillar", '|', 0x25A0, HUE_GREY,
                               "Blocks sight, shots and charges.")},

    [KIND_WICK_STUB] = {TERRAIN("wick stub", '`', 0, HUE_ORANGE,
                                "A dead dripling. A wickwife can relight it.")},
    [KIND_WATER] = {TERRAIN("water", '~', 0x2248, HUE_BLUE,
                            "Loud to wade in. Carries sparks, and drowns fire.")},
    [KIND_GREASE] = {TERRAIN("grease", ';', 0, HUE_YELLOW,
                             "Slides you one square further. Burns.")},
    [KIND_FIRE] = {TERRAIN("fire", '{', 0x25B2, HUE_ORANGE,
                           "Burns each turn. Spreads over grease, and eats doors."),
                   .info.harm = {2, 4}, .element = KIND_FIRE},
    [KIND_STEAM] = {TERRAIN("steam", '}', 0x2592, HUE_WHITE, "Blocks sight for a few turns.")},
    [KIND_SOOT] = {TERRAIN("soot", '}', 0x2592, HUE_GREY, "Blocks sight for a while.")},
    [KIND_SPARKS] = {TERRAIN("sparks", '*', 0, HUE_CYAN, "Run through connected water.")},
    [KIND_SEEP] = {TERRAIN("Seep", '_', 0x224B, HUE_VIOLET,
                           "Black water. Hurts every fourth turn, and ruins chests."),
                   .info.harm = {1, 2}, .element = KIND_SEEP},
    [KIND_ROCKFALL] = {TERRAIN("rockfall", ':', 0, HUE_GREY, "A fallen corridor.")},
};
