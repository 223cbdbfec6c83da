/* A kill between a frame and the save that follows it. */
#include "runs.h"

#include <stdlib.h>
#include <unistd.h>

static Events events;

/* The game and nothing else: a log holds no messages. */
static Slice game_text(Run *run, Bytes *text) {
    static Save save = {.origin.name = "0"};
    save.game = run_game(run);
    save_encode(&save, text);
    return bytes_from(text, 0);
}

/* Copies the saves as a kill would leave them now, to another data folder. */
static void copy_as_if_killed(void) {
    static const char *const endings[] = {"save", "previous", "log"};
    Slice files[COUNT_OF(endings)];
    for (int32_t i = 0; i < COUNT_OF(endings); i++)
        files[i] = stored_read(copy_path(endings[i]).text);
    const Path other = data_path("other");
    setenv("XDG_DATA_HOME", other.text, true);
    for (int32_t i = 0; i < COUNT_OF(endings); i++)
        stored_write(copy_path(endings[i]).text, files[i]);
}

static Run *show_turn_after(int32_t turns) {
    Run *run = stored_open(42);
    wait_turns(run, turns);
    CHECK(run_save_after_frame(run));
    CHECK_INT(run_apply(run, (Command){.type = COMMAND_DROP}, &events), ACCEPTED);
    run_save_before_frame(run);
    return run;
}

TEST(any_command_that_is_only_logged_resumes_as_the_same_game) {
    Bytes played = {0}, resumed = {0};
    char *home = memory_copy_text(getenv("XDG_DATA_HOME"));
    Rng rng = rng_stream(1, "log", 0);
    Run *run = stored_open(42);
    const View *view = stored_view(run);
    Bot *bot = bot_new(POLICY_CAREFUL);
    int32_t tried[COMMAND_COUNT] = {0};
    for (int32_t i = 0; i < 1500 && !phase_is_over(view->phase); i++) {
        const Command command =
            rng_percent(&rng, 10) ? stored_any_command(&rng, view) : bot_choose(bot, view);
        const bool checked = tried[command.type] < test_cases(2, 100);
        CHECK(!checked || run_save_after_frame(run));
        if (run_apply(run, command, &events) != ACCEPTED || !checked || phase_is_over(view->phase))
            continue;
        tried[command.type]++;
        const Slice before = stored_read(copy_path("save").text);
        run_save_before_frame(run);
        CHECK(slice_equal(stored_read(copy_path("save").text), before));
        copy_as_if_killed();
        Run *other = stored_open(42);
        CHECK(slice_equal(game_text(other, &resumed), game_text(run, &played)));
        stored_close(other);
        CHECK(unlink(copy_path("synced").text) == 0);
        setenv("XDG_DATA_HOME", home, true);
    }
    CHECK(tried[COMMAND_MOVE] && tried[COMMAND_USE] && tried[COMMAND_DESCEND]);
    bot_free(bot);
    stored_close(run);
    free(home);
    free(played.items);
    free(resumed.items);
}

TEST(a_logged_command_is_told_and_is_applied_only_once) {
    Run *run = show_turn_after(2);
    copy_as_if_killed();
    const Slice log = stored_read(copy_path("log").text);
    CHECK_HAS(RUN_WITH_INPUT("status\n", "42", "--plain").out, "urn 3");
    CHECK_HAS(stored_read(copy_path("save").text).start, "You drop");
    CHECK(access(copy_path("log").text, F_OK) != 0);
    stored_write(copy_path("log").text, log);
    check_resumes(42, 3, "");
    stored_close(run);
}

TEST(a_logged_command_survives_a_kill_in_the_save_that_follows_it) {
    Run *run = show_turn_after(2);
    copy_as_if_killed();
    stored_write(copy_path("save").text, stored_text("raydelve save 2\nrun\tna"));
    stored_write(data_path("locks/42").text, stored_text("1\n"));
    check_resumes(42, 3, "");
    stored_close(run);
}

TEST(a_damaged_log_is_passed_over) {
    Run *run = show_turn_after(2);
    copy_as_if_killed();
    CHECK_INT(
        program_shell("sed -i s/slot=0/slot=1/ \"$XDG_DATA_HOME\"/raydelve/saves/42.log").status,
        0);
    check_resumes(42, 2, "");
    stored_close(run);
}

TEST(several_commands_or_an_ending_are_saved_before_the_frame) {
    Run *run = show_turn_after(2);
    CHECK(run_save_after_frame(run));
    for (int32_t i = 0; i < 2; i++)
        run_apply(run, (Command){.type = COMMAND_WAIT}, &events);
    run_save_before_frame(run);
    CHECK_HAS(stored_read(copy_path("save").text).start, "\tturn=5\t");
    run_apply(run, (Command){.type = COMMAND_ABANDON}, &events);
    run_save_before_frame(run);
    CHECK_INT(stored_scores(PHASE_ABANDONED), 1);
    CHECK(run_save_after_frame(run));
    CHECK_INT(stored_count("saves"), 0);
    stored_close(run);
}

TEST(without_a_log_the_save_itself_comes_before_the_frame) {
    CHECK_INT(program_shell("mkdir -p data/raydelve/saves/42.log").status, 0);
    Run *run = show_turn_after(2);
    CHECK_HAS(stored_read(copy_path("save").text).start, "\tturn=3\t");
    CHECK(run_unsaved(run) == NULL);
    stored_close(run);
}
