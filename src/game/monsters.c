#include "behaviours.h"
#include "effects.h"

#define MONSTER(title, letter, colour, low, high, text)                                            \
    .info = {.name = (title),                                                                      \
             .about = (text),                                                                      \
             .category = CATEGORY_MONSTER,                                                         \
             .ascii = (letter),                                                                    \
             .hue = (colour),                                                                      \
             .harm = {(low), (high)}}

const Content MONSTERS[KIND_FIRST_ITEM] = {
    [KIND_NONE] = {.info = {.name = "nothing", .about = "", .ascii = ' '}},
    [KIND_PLAYER] = {.info = {.name = "you",
                              .about = "Here to take the plumb from level 13.",
                              .category = CATEGORY_PLAYER,
                              .ascii = '@'},
                     .health = 20},

    [KIND_CRUMBLER] = {MONSTER("crumbler", 'c', HUE_BROWN, 1, 2,
                               "Mobs you in its room, but cannot reach into a doorway."),
                       .health = 4, .homebound = true, .tactic = crumbler_tactic},
    [KIND_TATTLE] = {MONSTER("tattle", 't', HUE_YELLOW, 1, 2,
                             "Runs to wake the next room. Shut doors hold it up."),
                     .health = 4, .pawed = true, .tactic = tattle_tactic},
    [KIND_KEG_RAM] = {MONSTER("keg ram", 'R', HUE_ORANGE, 2, 3,
                              "Charges down the line it marks. Sidestep, and walls stun it."),
                      .health = 9, .heavy = {4, 6}, .recovery = 4, .pawed = true, .massive = true,
                      .tactic = keg_ram_tactic, .release = keg_ram_charge},
    [KIND_PINCHPURSE] = {MONSTER("pinchpurse", 'p', HUE_GREEN, 1, 3,
                                 "Steals from your pack, then runs for a dead end."),
                         .health = 7, .tactic = pinchpurse_tactic, .after_hit = pinchpurse_steal},

    [KIND_MANGLER] = {MONSTER("mangler", 'M', HUE_PINK, 3, 5,
                              "One holds you while the other comes round the loop."),
                      .health = 13, .recovery = 5, .tactic = mangler_tactic,
                      .after_hit = mangler_hold, .on_death = mangler_let_go},
    [KIND_SOPLING] = {MONSTER("sopling", 's', HUE_CYAN, 3, 5,
                              "Leaves water, and heals in it. Fight it on dry ground."),
                      .health = 14, .trail = KIND_WATER, .pawed = true, .tactic = sopling_tactic},
    [KIND_RINSE_HOOK] = {MONSTER("rinse hook", 'J', HUE_WHITE, 3, 5,
                                 "Drags you into its room along the line it marks."),
                         .health = 12, .heavy = {3, 4}, .recovery = 2, .homebound = true,
                         .tactic = rinse_hook_tactic, .release = rinse_hook_drag},
    [KIND_JOLT_NEWT] = {MONSTER("jolt newt", 'n', HUE_YELLOW, 3, 4,
                                "Shocks all beside it or in its pool, other monsters too."),
                        .health = 11, .heavy = {6, 8}, .recovery = 3, .effect = effect_strike,
                        .element = KIND_SPARKS, .proof = KIND_SPARKS, .pawed = true,
                        .tactic = jolt_newt_tactic},

    [KIND_DRIPLING] = {MONSTER("dripling", 'd', HUE_YELLOW, 3, 5,
                               "Trails grease and dies in flames. Kill it from afar."),
                       .health = 7, .heavy = {2, 4}, .element = KIND_FIRE, .trail = KIND_GREASE,
                       .pawed = true, .on_death = dripling_burst},
    [KIND_FLUE_HOG] = {MONSTER("flue hog", 'H', HUE_RED, 3, 6,
                               "Fills a corridor with fire. Meet it in a room."),
                       .health = 18, .heavy = {5, 7}, .recovery = 5, .effect = effect_fire,
                       .element = KIND_FIRE, .proof = KIND_FIRE, .pawed = true, .massive = true,
                       .tactic = flue_hog_tactic},
    [KIND_WICKWIFE] = {MONSTER("wickwife", 'W', HUE_ORANGE, 3, 5,
                               "Relights dead driplings. Kill her first."),
                       .health = 13, .recovery = 5, .tactic = wickwife_tactic},
    [KIND_CAROMER] = {MONSTER("caromer", 'k', HUE_GREEN, 3, 4,
                              "Marks a shot, even round a bend. Close in on it."),
                      .health = 13, .heavy = {6, 8}, .recovery = 2, .tactic = caromer_tactic,
                      .release = caromer_shoot},

    [KIND_LATCH_CLERK] = {MONSTER("latch clerk", 'L', HUE_VIOLET, 4, 7,
                                  "Bolts the loop door nearest you. Keep a second exit."),
                          .health = 20, .recovery = 7, .tactic = latch_clerk_tactic},
    [KIND_EARWARDEN] = {MONSTER("earwarden", 'E', HUE_PINK, 6, 9,
                                "Blind and slow; hunts the last noise. Throw something."),
                        .health = 24, .blind = true, .slow = true, .tactic = earwarden_tactic},
    [KIND_ROUNDSMAN] = {MONSTER("roundsman", 'G', HUE_BLUE, 10, 14,
                                "Walks one loop, looking only ahead. Rob him or bury him."),
                        .health = 40, .slow = true, .massive = true, .blind = true, .deaf = true,
                        .tactic = roundsman_tactic},

    [KIND_PLUMBWRIGHT] = {MONSTER("Plumbwright", 'P', HUE_YELLOW, 6, 9,
                                  "Holds the plumb. Fells corridors, and calls help from them."),
                          .health = 80, .proof = KIND_SEEP, .heavy = {11, 14}, .recovery = 4,
                          .effect = effect_strike, .slow = true, .massive = true,
                          .tactic = plumbwright_tactic, .release = plumbwright_strike},
};
