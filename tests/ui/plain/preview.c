/* Looking ahead in plain play, by lines typed at drawn scenes. */
#include "base/text.h"
#include "game/maps.h"
#include "game/rules/wager.h"
#include "game/rules/world.h"
#include "support/program.h"
#include "ui/actions.h"
#include "ui/plain.h"
#include "ui/plain/loop.h"
#include "ui/words/sentences.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool never(void) {
    return false;
}

/* All that is said after the opening report. */
static const char *said_in(Game *scene, const char *lines) {
    static Journal journal;
    static Play play;
    static char text[8192];
    FILE *input = tmpfile(), *output = fmemopen(text, sizeof text, "w");
    CHECK(input && output && fprintf(input, "no\n%s", lines) > 0);
    rewind(input);
    CHECK(dup2(fileno(input), STDIN_FILENO) >= 0);
    clearerr(stdin);
    game_refresh(scene);
    play = (Play){.game = scene, .view = &scene->view, .journal = &journal};
    CHECK(plain_loop(&play, output, never, &(Failure){0}));
    CHECK(fclose(output) == 0 && fclose(input) == 0);
    CHECK_HAS(text, "Nothing was asked.\n");
    return strstr(text, "Nothing was asked.\n") + strlen("Nothing was asked.\n");
}

/* Each must follow the one before. */
#define CHECK_SAYS(out, ...) check_says(out, (const char *const[]){__VA_ARGS__, NULL})
static void check_says(const char *out, const char *const *parts) {
    for (; *parts; parts++) {
        CHECK_HAS(out, *parts);
        out = strstr(out, *parts) + strlen(*parts);
    }
}

static Game *beside_a_sot(int32_t health) {
    Game *game = SCENE(HALL("#@........#"));
    scene_hunter(KIND_SOT, 2, 2);
    scene_set_health(health, 20);
    return game;
}

static Game *with_an_ally(void) {
    Game *game = SCENE(HALL("#@........#"));
    Actor *hound = scene_sleeper(KIND_BOND_HOUND, 4, 2);
    scene_hunter(KIND_SOT, 5, 2);
    status_set(&hound->statuses, KIND_BEHOLDEN, 50);
    hound->health = 5;
    scene_give(KIND_EMBER_JAR);
    return game;
}

TEST(a_preview_tells_what_the_turn_then_does_and_costs_none) {
    CHECK_SAYS(said_in(beside_a_sot(15), "preview east\npreview n\npreview\nstatus\neast\n"),
               ("The sot, 1 east, would take 3, and hit you for 3.\nYou would have HP 12/20.\n"
                "The sot, 1 east, would hit you for 3.\n"
                "You would end up 1 north. You would have HP 12/20.\n"
                "The sot, 1 east, would hit you for 3.\nYou would have HP 12/20.\n"),
               "HP 15/20. Turn 0.", "You hit the sot for 3 damage.", "\nHP 12/20.");
}

TEST(a_preview_of_a_throw_names_all_who_would_be_hurt) {
    CHECK_SAYS(said_in(with_an_ally(), "preview use ember at sot\npack\n"),
               "That would hurt your ally!\nThe sot, 4 east, would take 8",
               "Your bond hound, 3 east, would take 8, and die.\nYou would have HP 40/40.\n",
               "Item 1, ember jar");
}

TEST(no_throw_is_aimed_for_the_player_where_it_would_hurt_an_ally) {
    CHECK_SAYS(said_in(with_an_ally(), "aim ember at sot\nuse ember\nstatus\n"),
               "Your bond hound, 3 east, would take 8, and die.",
               "That would hurt your ally! If you mean it, type: use ember jar at 4 east.",
               "Turn 0.");
}

TEST(a_report_says_whom_each_monster_and_ally_will_hit) {
    CHECK_SAYS(said_in(with_an_ally(), "look\n"), "It will hit your bond hound for 3.\n",
               "Ally: bond hound, 3 east, 5/20 HP. It will hit the sot for 4.\n");
}

TEST(a_preview_of_an_automatic_action_is_of_its_first_turn) {
    CHECK_SAYS(said_in(beside_a_sot(15), "preview fight\npreview explore\nstatus\n"),
               "The sot, 1 east, would take 3, and hit you for 3.\nYou would have HP 12/20.\n",
               "The sot is too close. Fight it, or step away.\n"
               "No turn would pass. You would have HP 15/20.\n",
               "Turn 0.");
}

TEST(a_preview_of_following_the_signs_is_of_the_first_step) {
    Game *game = SCENE(TWO_ROOMS("#....@+,,,+.....#"));
    CHECK_SAYS(said_in(game, "preview follow stair\npreview explore\nstairs\n"),
               "You would end up 1 east. You would have HP 40/40.\n", "You would end up ",
               "You have not found the stairs, but the signs lead to them.");
}

TEST(a_preview_counts_a_warning_that_has_been_given_and_uses_up_none) {
    Game *game = SCENE("###########", "#@...>....#", "###########");
    set_cover(game, (Point){2, 1}, KIND_LOOSE_LEAVES);
    scene_sleeper(KIND_SOT, 9, 1);
    CHECK_SAYS(said_in(game, "preview stairs\nstairs\npreview stairs\nstatus\n"),
               "Repeat to go on.\nNo turn would pass.", "Repeat to go on.\n",
               "You would end up 1 east.", "Turn 0.");
}

TEST(a_preview_of_the_stairs_shows_nothing_of_the_level_below) {
    Game *game = SCENE("####", "#@>#", "####");
    scene_play("l");
    CHECK_SAYS(said_in(game, "preview stairs\nstatus\n"),
               "You would leave this level. You would have HP 40/40", "\nDepth 1, ");
}

TEST(a_preview_of_a_refused_or_mistyped_command_says_why) {
    CHECK_SAYS(said_in(beside_a_sot(15),
                       "preview west\npreview fihgt\npreview look\npreview use 1\n"
                       "preview abandon\nyes\npreview quit\nstatus\n"),
               "\nNo turn would pass. You would have HP 15/20.\n", "Did you mean fight?",
               "That takes no turn.", "in your pack", "That takes no turn.", "Nothing was asked.",
               "That takes no turn.", "Turn 0.");
}

TEST(a_deadly_wait_is_asked_about_every_time_and_a_preview_leaves_the_question_open) {
    CHECK_SAYS(
        said_in(beside_a_sot(5), "wait\nwait\nwait\npreview fight\npreview n\nstatus\nyes\n"),
        "Danger: a turn spent here would kill you (sot).\n",
        ("That would kill you (sot, 3 damage). Type yes to go ahead.\n"
         "That would kill you (sot, 3 damage). Type yes to go ahead.\n"),
        "No turn would pass.", "That would kill you (sot)!", "You would have HP 0/20.", "Turn 1.",
        "You wait.\nThe sot hits you for 3 damage.\nYou die.");
}

TEST(a_preview_leaves_the_question_of_abandoning_open) {
    CHECK_SAYS(said_in(beside_a_sot(15), "abandon\npreview wait\nyes\n"),
               "You would have HP 12/20.\nAbandon this run for good?", "Gave up on level 1.");
}

TEST(a_wager_whose_price_would_kill_says_so_and_asks) {
    Game *game = SCENE(HALL("#@........#"));
    scene_put(KIND_POULTICE, 2, 2);
    scene_put(KIND_LIVE_FONT, 2, 2);
    set_cover(game, (Point){1, 2}, KIND_WATER);
    wagers_survey(game);
    scene_set_health(10, 40);
    CHECK_SAYS(said_in(game, "preview accept\naccept\naccept\nstatus\nyes\n"),
               "That would kill you (live font)!\nYou would have HP 0/40.\n",
               ("That would kill you (live font, 12 damage). Type yes to go ahead.\n"
                "That would kill you (live font, 12 damage). Type yes to go ahead.\n"),
               "Turn 0.", "Killed by a live font");
}

TEST(a_preview_during_a_choice_leaves_it_open) {
    Game *game = SCENE(HALL("#@........#"));
    scene_put(KIND_GUILD_TOKEN, 2, 2);
    scene_play("l");
    CHECK_INT(game->phase, PHASE_CHOOSING);
    game->choices[0] = KIND_MARROW_TONIC;
    game_refresh(game);
    const char *out = said_in(game, "preview east\npreview choose 1\nstatus\nwait\n");
    CHECK_SAYS(out, "Choose one, ", "You would have HP 4", "HP 40/40. Turn 1.", "Choose one, ");
    CHECK(!strstr(out, "You would have HP 40/40"));
}

TEST(a_preview_in_a_wander_tells_where_a_step_ends) {
    const char *out = RUN_WITH_INPUT("preview n\nstatus\nrun n\nrun n\nrun n\npreview n\n", "42",
                                     "--plain", "--wander")
                          .out;
    CHECK_SAYS(out, "You would end up 1 north. You would have HP ", "Turn 0.",
               "No turn would pass.");
}

TEST(a_preview_tells_of_a_theft) {
    Game *game = SCENE(HALL("#@........#"));
    scene_give(KIND_POULTICE);
    scene_hunter(KIND_PINCHPURSE, 2, 2);
    CHECK_SAYS(said_in(game, "preview wait\n"), "would hit you for 2, and steal your poultice.\n");
}

TEST(a_report_says_when_staying_would_move_the_player) {
    Game *game = SCENE(HALL("#...@.....#"));
    scene_hunter(KIND_SOT, 5, 2)->elite = KIND_BARGING;
    CHECK_SAYS(said_in(game, "look\n"), "If you stay, you will lose 3 HP, and be moved 2 west.\n");
}

TEST(what_threatens_is_said_before_the_room_and_hunters_before_sleepers) {
    Game *game = SCENE(HALL("#..@......#"));
    scene_hunter(KIND_SOT, 2, 2);
    scene_sleeper(KIND_CRUMBLER, 4, 1);
    const char *out = said_in(game, "look\n");
    CHECK_THAT(text_starts_with(out, "If you stay, you will lose 3 HP.\nSafe steps: east"), "%s",
               out);
    CHECK_SAYS(out, "Monster: sot", "Monster: crumbler", "You are in ");
}

TEST(the_steps_that_are_called_safe_cost_nothing_and_the_others_do) {
    EACH_DIRECTION(way) {
        Game *game = SCENE(HALL("#..@......#"));
        scene_hunter(KIND_SOT, 2, 2);
        const char *steps = strstr(said_in(game, "look\n"), "Safe steps:");
        char list[200], word[32];
        CHECK(steps);
        snprintf(list, sizeof list, "%.*s,", (int)strcspn(steps, "."), steps);
        snprintf(word, sizeof word, " %s,", direction_name(way));
        const int32_t health = game->view.health;
        CHECK_INT(game_apply(game, (Command){.type = COMMAND_MOVE, .direction = way}, &(Events){0}),
                  ACCEPTED);
        CHECK_THAT((strstr(list, word) != NULL) == (game->view.health == health), "%s", word);
    }
}

TEST(a_trick_at_hand_is_given_as_a_line_that_does_what_it_says) {
    Game *game = SCENE(HALL("#@........#"));
    game->hero.trade = KIND_MASON;
    game->hero.verb_uses = 1;
    scene_hunter(KIND_CRUMBLER, 5, 1);
    const char *trick = strstr(said_in(game, "look\n"), "If you type ");
    CHECK(trick);
    CHECK_HAS(trick, ": kills 1.\n");
    trick += strlen("If you type ");
    char line[PLAIN_LINE_BYTES];
    snprintf(line, sizeof line, "%.*s\n", (int)strcspn(trick, ":"), trick);
    CHECK_HAS(said_in(game, line), "The crumbler dies.");
}

TEST(a_relic_on_offer_names_what_of_yours_it_works_with) {
    Game *game = SCENE(HALL("#@........#"));
    scene_give(KIND_SPRING_HINGE);
    game->choices[0] = KIND_IRON_KNOCKER;
    game->phase = PHASE_CHOOSING;
    CHECK_SAYS(said_in(game, "wait\n"),
               "1, iron knocker: ", "Works well with your spring hinge.\n");
}

TEST(a_card_counts_down_to_a_slow_monsters_rest) {
    Game *game = SCENE(HALL("#@........#"));
    scene_hunter(KIND_SOT, 9, 2);
    CHECK_SAYS(said_in(game, "look sot\nwait\nwait\nlook sot\nwait\n"),
               "It will step west. Slow: skips 1 step in 3, next in 3 turns.\n",
               "Monster: sot, 6 east", "It will wait. Slow: skips 1 step in 3, next in 1 turn.\n",
               "Monster: sot, 6 east");
}

TEST(a_card_counts_down_to_a_special_move) {
    Game *game = SCENE(HALL("#@........#"));
    scene_hunter(KIND_KEG_RAM, 8, 2)->cooldown = 2;
    CHECK_SAYS(said_in(game, "look ram\nwait\nlook ram\nwait\nlook ram\n"),
               "It will step west. Special move in 2 turns.\n",
               "It will mark squares. Special move in 1 turn.\n", "It will hit you for 5.\n");
}

TEST(a_card_says_when_a_special_move_is_ready) {
    Game *game = SCENE(HALL("#...@.....#"));
    scene_hunter(KIND_CURLER, 8, 2);
    CHECK_SAYS(said_in(game, "look curler\n"), "Special move ready.\n");
}

TEST(a_special_move_is_foretold_in_the_words_that_then_tell_it) {
    Game *game = SCENE(HALL("#@........#"));
    scene_hunter(KIND_SOT, 7, 2);
    set_cover(game, (Point){7, 2}, KIND_WATER);
    CHECK_SAYS(said_in(game, "look\nwait\n"), "It will act (the sot stops to drink).\n",
               "The sot stops to drink.\n");
}

TEST(a_thief_is_shown_an_ally_behind_a_door_and_is_refused_for_free) {
    Game *game = SCENE("#########", "#>.@+...#", "#########");
    game->hero.trade = KIND_THIEF;
    game->hero.verb_uses = 1;
    status_set(&scene_sleeper(KIND_BOND_HOUND, 5, 1)->statuses, KIND_BEHOLDEN, 50);
    CHECK_SAYS(said_in(game, "look\npreview trade e\ntrade e\n"), "Ally: bond hound, 2 east",
               refusal_text(REFUSED_DOOR_BLOCKED), "No turn would pass.",
               refusal_text(REFUSED_DOOR_BLOCKED));
    CHECK(game->turn == 0 && game->hero.verb_uses == 1);
}
