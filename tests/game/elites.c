/* Each elite modifier: the question that it asks, and its answer. */
#include "game/content/elites.h"
#include "game/preview.h"
#include "game/rules/world.h"
#include "maps.h"
#include "ui/cells.h"
#include "ui/words/sentences.h"

#include <string.h>

static Actor *promote(Game *game, Kind kind, Kind elite) {
    Actor *monster = scene_monster(kind);
    monster->elite = elite;
    game_refresh(game);
    return monster;
}

static int32_t foretold_harm(const Game *game, CommandType type, Direction direction) {
    const Preview preview =
        preview_of(&game->view, (Command){.type = type, .direction = direction});
    return preview.harm;
}

TEST(a_shield_takes_a_blow_from_the_front_but_not_from_the_side) {
    Game *game = SCENE(HALL("#.@L......#"));
    promote(game, KIND_LATCH_CLERK, KIND_SHIELDED)->facing = WEST;
    scene_rouse();
    CHECK_INT(game->view.sightings[0].dealt, 1);
    scene_play("lu");
    CHECK_INT(scene_damage(KIND_PLAYER, KIND_LATCH_CLERK), 1);
    CHECK_INT(game->view.sightings[0].dealt, 3);
}

TEST(a_splitter_dies_into_two_that_do_not_strike_at_once_or_split_again) {
    Game *game = SCENE(HALL("#.@L......#"));
    promote(game, KIND_LATCH_CLERK, KIND_SPLITTING)->health = 1;
    scene_play("l");
    CHECK(game->view.sighting_count == 2 && game->view.health == 40);
    CHECK(game->view.sightings[0].max_health == kind_info(KIND_LATCH_CLERK)->health / 3 &&
          !game->view.sightings[0].elite);
}

TEST(the_halves_of_a_splitter_are_not_left_in_a_fallen_corridor) {
    /* clang-format off */
    Game *game = SCENE("#####     #####",
                       "#..@A,,,,,'...#",
                       "#...#     #...#",
                       "#...',,,,,'..>#",
                       "#####     #####");
    /* clang-format on */
    monster_add(game, KIND_LATCH_CLERK, (Point){7, 1}, MOOD_ASLEEP)->elite = KIND_SPLITTING;
    CHECK_INT(scene_act(COMMAND_PULL, 4, 1), ACCEPTED);
    CHECK(scene_spot(7, 1).ground == GROUND_RUBBLE && scene_monster(KIND_LATCH_CLERK));
    EACH_MONSTER(half, game) {
        CHECK(spot_is_open(spot_at(game, half->at)));
    }
}

TEST(a_bayer_calls_the_next_room_unless_the_doors_are_shut) {
    Game *game = SCENE(TWO_ROOMS("#@L...',,,'...M.#"));
    promote(game, KIND_LATCH_CLERK, KIND_BAYING);
    scene_play("l");
    CHECK_INT(scene_monster(KIND_MANGLER)->mood, MOOD_HUNTING);
    game = SCENE(TWO_ROOMS("#@L...+,,,+...M.#"));
    promote(game, KIND_LATCH_CLERK, KIND_BAYING);
    scene_play("l");
    CHECK_INT(scene_monster(KIND_MANGLER)->mood, MOOD_ASLEEP);
}

TEST(a_swollen_monster_bursts_into_the_element_as_previewed) {
    Game *game = SCENE(HALL("#.@L......#"));
    game->level.theme = THEME_ICE_HOUSE;
    promote(game, KIND_LATCH_CLERK, KIND_SWOLLEN)->health = 1;
    game_refresh(game);
    CHECK_INT(foretold_harm(game, COMMAND_MOVE, EAST), 4);
    scene_play("l");
    CHECK(game->view.health == 36 && scene_spot(4, 2).cover == KIND_ICE);
}

TEST(barbs_cost_a_blow_from_beside_them_and_not_one_from_further_off) {
    Game *game = SCENE(HALL("#.@L......#"));
    promote(game, KIND_LATCH_CLERK, KIND_BARBED);
    CHECK_INT(foretold_harm(game, COMMAND_MOVE, EAST), 2);
    scene_play("l");
    CHECK_INT(game->view.health, 38);
    game = SCENE(HALL("#@.L......#"));
    promote(game, KIND_LATCH_CLERK, KIND_BARBED);
    scene_give(KIND_BOATHOOK);
    CHECK(scene_act(COMMAND_STRIKE, 3, 2) == ACCEPTED && game->view.health == 40);
}

TEST(a_barger_sends_the_player_into_a_pit_but_not_through_a_wall) {
    Game *game = SCENE(HALL("#.O.@M....#"));
    promote(game, KIND_MANGLER, KIND_BARGING);
    scene_rouse();
    CHECK_INT(foretold_harm(game, COMMAND_WAIT, NORTH), 4 + 5);
    scene_play(".");
    CHECK(game->view.at.x == 3 && scene_damage(KIND_PIT, KIND_PLAYER) > 0);
    game = SCENE(HALL("#@M.......#"));
    promote(game, KIND_MANGLER, KIND_BARGING);
    scene_rouse();
    CHECK_INT(foretold_harm(game, COMMAND_WAIT, NORTH), 4);
}

TEST(a_swift_monster_takes_two_steps_but_never_steps_and_strikes) {
    Game *game = SCENE(HALL("#@...M....#"));
    const Actor *mangler = promote(game, KIND_MANGLER, KIND_SWIFT);
    scene_rouse();
    scene_play(".");
    CHECK_INT(mangler->at.x, 3);
    scene_play(".");
    CHECK(mangler->at.x == 2 && game->view.health == 40);
}

TEST(a_tumbler_takes_the_doorway_from_the_player) {
    Game *game = SCENE(TWO_ROOMS("#...M@',,,'.....#"));
    scene_play("l");
    const Actor *mangler = promote(game, KIND_MANGLER, KIND_TUMBLING);
    scene_rouse();
    for (int32_t i = 0; i < 3 && game->view.health == 40; i++)
        scene_play(".");
    CHECK(mangler->at.x == 6 && game->view.at.x == 5);
}

TEST(an_elite_is_named_in_messages_and_differs_without_colour) {
    static Events events;
    Journal journal = {0};
    Game *game = SCENE(HALL("#@L.......#"));
    const Cell plain = monster_cell((Palette){0}, &game->view.sightings[0], scene_known(2, 2));
    promote(game, KIND_LATCH_CLERK, KIND_SHIELDED);
    CHECK(monster_cell((Palette){0}, &game->view.sightings[0], scene_known(2, 2)).ink.style !=
          plain.ink.style);
    scene_rouse();
    game_apply(game, (Command){.type = COMMAND_WAIT}, &events);
    tell_events(&journal, &game->view, &events);
    CHECK(strstr(journal_line(&journal, 0)->text, "The shielded latch clerk hits you"));
}

TEST(a_modifier_suits_no_monster_that_it_clashes_with) {
    CHECK(elite_suits(KIND_SWIFT, KIND_MANGLER) && !elite_suits(KIND_SWIFT, KIND_EARWARDEN));
    CHECK(!elite_suits(KIND_SWOLLEN, KIND_DRIPLING) && !elite_suits(KIND_BARBED, KIND_PLUMBWRIGHT));
}
