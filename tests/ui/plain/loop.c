/* --plain, through the real binary. */
#include "base/memory.h"
#include "bot/policy.h"
#include "game/preview.h"
#include "game/state.h"
#include "support/program.h"
#include "support/stored.h"
#include "test.h"
#include "ui/actions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *said(const char *input) {
    const Ran ran = RUN_WITH_INPUT(input, "42", "--plain");
    CHECK_INT(ran.status, 0);
    CHECK_TEXT(ran.err, "");
    for (const char *at = ran.out; *at; at++)
        CHECK(*at == '\n' || (*at >= ' ' && *at <= '~'));
    return ran.out;
}

TEST(plain_play_opens_with_the_room_and_its_doors) {
    const char *out = said("");
    CHECK_HAS(out, "Depth 1");
    CHECK_HAS(out, "You are in the ");
    CHECK_HAS(out, "Door 1, ");
    CHECK(strstr(out, "loop") || strstr(out, "dead end") || strstr(out, "way on"));
}

TEST(the_stairs_command_offers_the_signs_until_a_stair_is_chosen) {
    const char *out = said("stairs\nstatus\n");
    CHECK_HAS(out, "the signs lead to them.");
    CHECK_HAS(out, ", stair to 2b: ");
    CHECK_HAS(strstr(out, "Type follow"), "Turn 0.");
    CHECK(!strstr(said("follow stair b\nstairs\n"), "not found the stairs"));
}

TEST(the_end_of_input_saves) {
    CHECK_HAS(said("wait\nwait"), "Saved.");
    CHECK_HAS(said("quit\nwait\n"), "Turn 2.");
    CHECK_HAS(said(""), "Turn 2.");
}

TEST(a_script_reads_the_same_however_it_was_saved) {
    CHECK_HAS(said("\xEF\xBB\xBFWAIT\r\n\r\n  # rest\r\n\tWait.  # again\r\n.\r\nstatus\r\n"),
              "Turn 3.");
    CHECK_HAS(said("look\302\240here\n"), "Here: ");
}

TEST(a_bad_line_gets_an_answer_and_costs_nothing) {
    char input[2000];
    snprintf(input, sizeof input,
             "explor\ngo\ngo unicorn\nuse 9\nwait 3\npull\nnew\n%0900d\nstatus\n", 0);
    const char *out = said(input);
    static const char *const answers[] = {
        "Did you mean explore?", "Say where", "no \"unicorn\"", "in your pack", "takes nothing",
        "Nothing next to you",   "not over",  "too long",       "Turn 0."};
    for (int32_t i = 0; i < COUNT_OF(answers); i++) {
        CHECK_HAS(out, answers[i]);
        out = strstr(out, answers[i]);
    }
}

TEST(a_number_asks_about_that_item_in_the_pack) {
    CHECK_HAS(said("about 1\n"), "poultice: Heals");
    CHECK_HAS(said("about 2\n"), "brickbat: Throw it");
    CHECK_HAS(said("about 19\n"), "no \"19\" in your pack");
}

TEST(each_question_is_answered_and_costs_no_turn) {
    const char *out =
        said("look\naim brickbat at east\nknown\nmap\npack\nm 1\nhelp\nyes\nstatus\n");
    static const char *const answers[] = {
        "You can step ", "There is no monster there.", "unexplored.",        "@",
        "slots free.",   "Give one command a line.",   "Nothing was asked.", "Turn 0."};
    for (int32_t i = 0; i < COUNT_OF(answers); i++) {
        CHECK_HAS(out, answers[i]);
        out = strstr(out, answers[i]);
    }
}

TEST(abandoning_asks_first_and_a_new_run_can_follow) {
    CHECK_HAS(said("wait\nabandon\nwait\nyes\nstatus\n"), "Turn 1.");
    const char *out = said("abandon\nyes\nwait\nnew\n");
    CHECK_HAS(out, "Type new");
    CHECK_HAS(out, "Turn 0.");
    CHECK(!strstr(strstr(out, "Type new"), "raydelve 42\n"));
}

TEST(a_described_door_is_reached_by_its_number_or_its_offset) {
    const char *door = strstr(said(""), "Door 1, ") + strlen("Door 1, ");
    char input[200];
    snprintf(input, sizeof input, "go %.*s\nlook here\n", (int)strcspn(door, ":"), door);
    const char *by_offset = RUN_WITH_INPUT(input, "42", "--plain", "--wander").out;
    CHECK_HAS(by_offset, "You are in a doorway");
    CHECK_TEXT(RUN_WITH_INPUT("go to door 1\nlook here\n", "42", "--plain", "--wander").out,
               by_offset);
}

TEST(a_chest_can_be_found_and_forced_by_name) {
    const char *script = "o\nf\nf\no\nf\nf\no\nf\nf\nopen chest\nopen\nforce chest\nopen\n";
    for (int32_t seed = 1;; seed++) {
        CHECK(seed < 60);
        char text[16];
        snprintf(text, sizeof text, "%d", seed);
        if (strstr(RUN_WITH_INPUT(script, text, "--plain").out, "The chest opens"))
            return;
    }
}

TEST(plain_play_reports_a_full_disk) {
    const Ran ran = program_shell("\"$RAYDELVE\" 42 --plain </dev/null >/dev/full");
    if (program_shell("test -c /dev/full").status == 0)
        CHECK_REFUSED(ran, 1, "cannot write");
}

static void write_offset(FILE *out, Point from, Point to) {
    fprintf(out, " %d %s %d %s", abs32(to.x - from.x), to.x > from.x ? "east" : "west",
            abs32(to.y - from.y), to.y > from.y ? "south" : "north");
}

/* As a person would type it, from what the reports give. */
static void write_line(FILE *out, const View *view, Command command) {
    static const char *const ways[DIRECTIONS] = {"n",  "east",       "s",          "west",
                                                 "ne", "south-east", "south west", "NW"};
    static const char *const verbs[COMMAND_COUNT] = {[COMMAND_WAIT] = "wait",
                                                     [COMMAND_MOVE] = "",
                                                     [COMMAND_STRIKE] = "attack",
                                                     [COMMAND_USE] = "use",
                                                     [COMMAND_DROP] = "drop",
                                                     [COMMAND_DESCEND] = "stairs",
                                                     [COMMAND_TAKE] = "take",
                                                     [COMMAND_SHUT] = "shut",
                                                     [COMMAND_PULL] = "pull",
                                                     [COMMAND_TIP] = "tip",
                                                     [COMMAND_ROB] = "rob",
                                                     [COMMAND_REOPEN] = "reopen",
                                                     [COMMAND_WAGER] = "accept",
                                                     [COMMAND_CHOOSE] = "choose",
                                                     [COMMAND_ABANDON] = "abandon\nyes"};
    const CommandType type = command.type;
    const bool is_trade = type == COMMAND_USE && command.slot == VERB_SLOT;
    fputs(is_trade ? "trade" : type == COMMAND_MOVE ? ways[command.direction] : verbs[type], out);
    if ((type == COMMAND_USE && !is_trade) || type == COMMAND_DROP)
        fprintf(out, " %d", command.slot + 1);
    for (int32_t i = 0, number = 0; type == COMMAND_WAGER && i < view->offer_count; i++) {
        const Terms *terms = view_terms(view, view->offers[i].command);
        number += terms != NULL;
        if (terms == view_terms(view, command))
            fprintf(out, " %d", number);
    }
    if (type == COMMAND_CHOOSE)
        fprintf(out, " %s", kind_info(view->choices[command.slot])->name);
    const bool aimed = type == COMMAND_USE &&
                       kind_info(hero_item(&view->hero, command.slot).kind)->aim != AIM_NONE;
    fputs(aimed && !is_trade ? " at" : "", out);
    if (aimed || type == COMMAND_STRIKE || (type >= COMMAND_TAKE && type <= COMMAND_REOPEN))
        write_offset(out, view->at, command.target);
    fputs("\n", out);
    const Preview preview = preview_of(view, command);
    if ((type == COMMAND_MOVE && preview.hazard) || preview.dies)
        fputs("yes\n", out);
}

/* Returns the turn of the win, or 0. */
static int32_t write_bots_run(uint64_t seed, char **script) {
    enum { MAX_COMMANDS = 20000 };
    size_t size = 0;
    FILE *out = open_memstream(script, &size);
    Events events;
    Game *game = game_start(&(Seed){.value = seed}, (Start){0}, &events);
    const View *view = game_view(game);
    Bot *bot = bot_new(POLICY_CAREFUL);
    for (int32_t i = 0; i < MAX_COMMANDS && !phase_is_over(view->phase); i++) {
        const Command command = bot_choose(bot, view);
        write_line(out, view, command);
        game_apply(game, command, &events);
    }
    fputs("status\n", out);
    fclose(out);
    const int32_t turn = view->phase == PHASE_WON ? view->turn : 0;
    bot_free(bot);
    game_free(game);
    return turn;
}

TEST(a_whole_run_can_be_won_by_lines) {
    for (int32_t seed = 1, wins = 0; wins < test_cases(1, 20); seed++) {
        CHECK(seed < 50 * (wins + 1));
        char *script = NULL, text[32];
        const int32_t turn = write_bots_run((uint64_t)seed, &script);
        if (turn > 0) {
            snprintf(text, sizeof text, "%d", seed);
            const char *out = RUN_WITH_INPUT(script, text, "--plain").out;
            snprintf(text, sizeof text, "Turn %d.", turn);
            CHECK_HAS(out, text);
            CHECK_HAS(RUN("scores", "--format", "json").out, "\"won\":true");
            wins++;
        }
        free(script);
    }
}

TEST(comments_and_blank_lines_leave_a_question_open) {
    CHECK_HAS(said("abandon\n\n  # sure?\nyes\n"), "Gave up on level 1.");
}

/* Saves a run in which a known alarm lies one step away, and returns that step's name. */
static const char *save_beside_a_trap(void) {
    SavedRun *run = stored_open(42);
    Game *game = run_game(run);
    Direction way = NORTH;
    while (view_spot(&game->view, point_step(game->view.at, way)).ground != GROUND_FLOOR)
        way++;
    grid_set(&game->spots, grid_index(game->size, point_step(game->view.at, way)),
             (Spot){.ground = GROUND_FLOOR, .fixture = KIND_ALARM});
    game_restore(game);
    stored_close(run);
    return direction_name(way);
}

TEST(a_step_into_a_known_trap_is_checked_first) {
    char input[200];
    const char *way = save_beside_a_trap();
    snprintf(input, sizeof input, "run %s\n%s\nno\nyes\nstatus\n", way, way);
    const char *out = said(input);
    CHECK_HAS(out, "You stop before the alarm.");
    CHECK_HAS(out, "That step leads into the alarm. Type yes, or the same again, to go ahead.\n"
                   "You stay where you are.\nNothing was asked.");
    CHECK_HAS(out, "Turn 0.");
    snprintf(input, sizeof input, "%s\n# sure\n\nlook\n%s\n", way, way);
    CHECK_HAS(said(input), "You set off an alarm!");
}
