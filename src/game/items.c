#include "effects.h"

#define ITEM(group, title, letter, colour, text)                                                   \
    .info.name = (title), .info.about = (text), .info.category = (group), .info.ascii = (letter),  \
    .info.hue = (colour)
#define WEAPON(title, low, high, reach, text)                                                      \
    ITEM(CATEGORY_WEAPON, title, ')', HUE_CYAN, text), .info.harm = {(low), (high)},               \
                                                       .info.range = (reach)
#define ARMOUR(title, text) ITEM(CATEGORY_ARMOUR, title, '[', HUE_CYAN, text)
#define CONSUMABLE(title, letter, colour, text)                                                    \
    ITEM(CATEGORY_CONSUMABLE, title, letter, colour, text)
#define THROWN(title, colour, spread, text)                                                        \
    CONSUMABLE(title, '!', colour, text), .info.aim = AIM_CELL, .info.range = 7,                   \
                                          .info.radius = (spread)
#define RELIC(title, text) ITEM(CATEGORY_RELIC, title, '"', HUE_VIOLET, text)
#define KEY(title, colour, text) ITEM(CATEGORY_KEY, title, '-', colour, text)

const Content ITEMS[KIND_FIRST_FEATURE] = {
    [KIND_TROWEL] = {WEAPON("trowel", 2, 4, 1, "A mason's tool, and better than nothing."),
                     .loudness = 1},
    [KIND_BOATHOOK] = {WEAPON("boathook", 3, 4, 2, "Strikes from two squares away."),
                       .loudness = 1},
    [KIND_PAVING_RAMMER] = {WEAPON("paving rammer", 3, 5, 1,
                                   "Every other blow knocks back. Heard in the next rooms."),
                            .loudness = 4, .weapon.shoves = true},
    [KIND_AWL] = {WEAPON("awl", 3, 4, 1, "Silent, and hurts the unaware three times over."),
                  .weapon.surprise = 3},
    [KIND_THRESHING_CHAIN] = {WEAPON("threshing chain", 4, 6, 1,
                                     "Hits all round you in a room; feeble in a corridor."),
                              .loudness = 2, .weapon.sweeps = true},
    [KIND_ELBOW_SLING] = {WEAPON("elbow sling", 1, 3, 7,
                                 "Shoots every other turn, even round one bend."),
                          .loudness = 1, .weapon.shoots = true},

    [KIND_FELT_COAT] = {ARMOUR("felt coat", "Takes 1 off each blow, and hushes your steps."),
                        .armour = {.block = 1, .tread = -2}},
    [KIND_SLATE_VEST] = {ARMOUR("slate vest",
                                "Takes up to 2 off each blow, but you are heard from afar."),
                         .armour = {.block = 2, .tread = 3}},
    [KIND_OILSKIN] = {ARMOUR("oilskin",
                             "Takes 1 off blows, halves sparks and Seep; fire does 2 more."),
                      .armour.block = 1},

    [KIND_POULTICE] = {CONSUMABLE("poultice", '%', HUE_GREEN, "Restores half of your full health."),
                       .effect = effect_heal},
    [KIND_BRICKBAT] = {CONSUMABLE("brickbat", '*', HUE_BROWN,
                                  "Half a brick. Throw it at a monster."),
                       .info.aim = AIM_MONSTER, .info.range = 7, .info.harm = {4, 6},
                       .effect = effect_pelt, .loudness = 1},
    [KIND_GREASE_POT] = {THROWN("grease pot", HUE_YELLOW, 2,
                                "Throw it to spread grease, which slides and burns."),
                         .effect = effect_grease, .loudness = 1},
    [KIND_EMBER_JAR] = {THROWN("ember jar", HUE_RED, 1, "Throw it to start a fire."),
                        .info.harm = {7, 9}, .effect = effect_fire, .element = KIND_FIRE,
                        .loudness = 1},
    [KIND_RAIN_BLADDER] = {THROWN("rain bladder", HUE_BLUE, 2,
                                  "Throw it for a pool that drowns fire and carries sparks."),
                           .effect = effect_water, .loudness = 1},
    [KIND_SPARK_COIL] = {THROWN("spark coil", HUE_CYAN, 1,
                                "Throw it to shock and stun, all through connected water."),
                         .info.harm = {7, 9}, .effect = effect_shock, .element = KIND_SPARKS,
                         .loudness = 1},
    [KIND_SOOT_BAG] = {THROWN("soot bag", HUE_GREY, 2,
                              "Throw it to block sight. Hunters in it lose your trail."),
                       .effect = effect_soot},
    [KIND_CLACKER] = {THROWN("clacker", HUE_PINK, 0,
                             "Throw it, and all who hear forget you and go to look."),
                      .effect = effect_decoy, .loudness = 2},
    [KIND_DOOR_WEDGE] = {CONSUMABLE("door wedge", '?', HUE_BROWN,
                                    "Holds a door against monsters and the Seep for 60 turns."),
                         .info.aim = AIM_DOOR, .info.range = 1, .effect = effect_wedge},
    [KIND_RECALL_CHALK] = {CONSUMABLE("recall chalk", '?', HUE_WHITE,
                                      "Takes you back to the last doorway that you stood in."),
                           .effect = effect_recall},
    [KIND_TRADING_BELL] = {CONSUMABLE("trading bell", '?', HUE_YELLOW,
                                      "Swaps your place with a monster's, and leaves it dazed."),
                           .info.aim = AIM_MONSTER, .info.range = 12, .effect = effect_swap},

    [KIND_MARROW_TONIC] = {ITEM(CATEGORY_UPGRADE, "marrow tonic", '$', HUE_PINK,
                                "Adds 4 to your health, for good."),
                           .effect = effect_toughen},
    [KIND_WHETSTONE] = {ITEM(CATEGORY_UPGRADE, "whetstone", '$', HUE_CYAN,
                             "Adds 1 to all your attacks, for good."),
                        .effect = effect_sharpen},

    [KIND_EAR_TRUMPET] = {RELIC("ear trumpet",
                                "Hear the monsters in this room and the next ones.")},
    [KIND_SURVEYORS_CORD] = {RELIC("surveyor's cord",
                                   "See the walls, doors and corridors of each level.")},
    [KIND_MASONS_THUMB] = {RELIC("mason's thumb", "Reopen one fall a level, keystone and all.")},
    [KIND_CORK_SOLES] = {RELIC("cork soles", "Spring no traps, and wade without a sound.")},
    [KIND_SLOW_GLASS] = {RELIC("slow glass", "The Seep takes half as long again.")},
    [KIND_LODESTONE] = {RELIC("lodestone", "Sense the keys, chests and upgrade of each level.")},

    [KIND_PLUMB] = {ITEM(CATEGORY_PRIZE, "plumb", '"', HUE_YELLOW,
                         "What you came for. Take it down the last stair.")},
    [KIND_BRASS_KEY] = {KEY("brass key", HUE_YELLOW, "Opens the brass lock on this level.")},
    [KIND_IRON_KEY] = {KEY("iron key", HUE_BLUE, "Opens the iron lock on this level.")},
    [KIND_BONE_KEY] = {KEY("bone key", HUE_WHITE, "Opens the bone lock on this level.")},
};
