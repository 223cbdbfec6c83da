/* Practice, from a drawn scene and after a real death. */
#include "support/deaths.h"
#include "support/program.h"
#include "support/scene.h"
#include "support/stored.h"

static Events events;

static Practice *practise_scene(void) {
    Game *game = SCENE("########", "#>@....#", "########");
    scene_hunter(KIND_MANGLER, 6, 1);
    scene_set_health(1, 20);
    Timeline timeline = {0};
    timeline_begin(&timeline, game);
    Practice *practice = practice_new("Practice", &timeline, 0);
    timeline_free(&timeline);
    return practice;
}

static Refusal give(Practice *practice, CommandType type, Direction direction) {
    return practice_apply(practice, (Command){.type = type, .direction = direction}, &events);
}

TEST(practice_ends_at_the_stairs_and_never_shows_the_level_below) {
    Practice *practice = practise_scene();
    CHECK_INT(give(practice, COMMAND_DESCEND, 0), REFUSED_NO_STAIRS);
    CHECK_INT(give(practice, COMMAND_MOVE, WEST), ACCEPTED);
    CHECK_INT(give(practice, COMMAND_DESCEND, 0), ACCEPTED);
    CHECK_INT(practice->state, PRACTICE_LEFT_LEVEL);
    CHECK_INT(practice->view->level.depth, 1);
    CHECK_INT(give(practice, COMMAND_WAIT, 0), REFUSED_NOT_NOW);
    practice_rewind(practice, PRACTICE_UNDO);
    CHECK_INT(practice->state, PRACTICE_GOING);
    CHECK(view_is_on_stairs(practice->view));
    practice_free(practice);
}

TEST(a_death_in_practice_can_be_taken_back_or_retried) {
    Practice *practice = practise_scene();
    CHECK(practice_objection(practice, PRACTICE_UNDO));
    while (practice->view->turn < 30 && give(practice, COMMAND_WAIT, 0) == ACCEPTED)
        continue;
    CHECK_INT(practice->state, PRACTICE_DIED);
    const int32_t fatal = practice->view->turn;
    practice_rewind(practice, PRACTICE_UNDO);
    CHECK_INT(practice->view->turn, fatal - 1);
    CHECK_INT(practice->view->health, 1);
    practice_rewind(practice, PRACTICE_RETRY);
    CHECK_INT(practice->view->turn, 0);
    practice_free(practice);
}

static uint64_t fingerprint(Game *game) {
    static Save save = {
        .origin = {.name = "1-20270101-0", .release = "3.0.0", .dungeon_version = 3}};
    static Bytes text;
    save.game = game;
    save_encode(&save, &text);
    return slice_checksum(bytes_from(&text, 0));
}

TEST(undoing_gives_back_exactly_the_game_that_was) {
    enum { TURNS = 40 };
    for (int32_t seed = 1; seed <= test_cases(4, 200); seed++) {
        Game *game = game_start(&(Seed){.value = (uint64_t)seed}, (Start){0}, &events);
        Timeline timeline = {0};
        timeline_begin(&timeline, game);
        Practice *practice = practice_new("Practice", &timeline, 0);
        Rng rng = rng_stream((uint64_t)seed, "undo", 0);
        uint64_t before[TURNS];
        int32_t turns = 0;
        while (turns < TURNS && practice->state == PRACTICE_GOING) {
            const Command command = stored_any_command(&rng, practice->view);
            before[turns] = fingerprint(practice->game);
            turns += command.type != COMMAND_FOLLOW &&
                     practice_apply(practice, command, &events) == ACCEPTED;
        }
        while (turns-- > 0) {
            practice_rewind(practice, PRACTICE_UNDO);
            CHECK(fingerprint(practice->game) == before[turns]);
        }
        practice_free(practice);
        timeline_free(&timeline);
        game_free(game);
    }
}

static const char *all_files(void) {
    return program_shell("find \"$XDG_DATA_HOME\" -type f -exec cksum {} + | sort").out;
}

TEST(practice_changes_no_file_and_gives_the_death_back) {
    Play *play = death_play(1, POLICY_RECKLESS);
    const char *files = all_files();
    const int32_t turn = play->view->turn;
    CHECK_HAS(files, "scores");
    CHECK(!play_practise(play, PRACTICE_WHOLE_LEVEL));
    death_play_on(play, POLICY_CAREFUL);
    play_save(play);
    CHECK(!play_practise(play, PRACTICE_LEAVE));
    CHECK_INT(play->view->phase, PHASE_DEAD);
    CHECK_INT(play->view->turn, turn);
    CHECK_TEXT(all_files(), files);
    death_close(play);
}

TEST(a_run_that_is_going_cannot_be_practised_or_undone) {
    const char *out = RUN_WITH_INPUT("wait\nundo\npractice\nanswer\nstatus\n", "42", "--plain").out;
    CHECK_HAS(out, "only for practice");
    CHECK_HAS(out, "Only a death");
    CHECK_HAS(out, "Turn 1.");
}

TEST(the_last_death_can_be_practised_in_front_of_a_run_which_it_leaves_alone) {
    Play *play = death_play(1, POLICY_RECKLESS);
    const uint64_t seed = play->view->seed.value;
    Failure failure;
    CHECK(play_switch(play, (NextGame){.type = NEXT_SEED, .seed.value = seed}, &failure));
    CHECK_INT(play_apply(play, (Command){.type = COMMAND_WAIT}), ACCEPTED);
    const uint64_t run = fingerprint(play->game);
    CHECK(play_switch(play, (NextGame){.type = NEXT_PRACTICE}, &failure));
    death_play_on(play, POLICY_RECKLESS);
    play_save(play);
    death_close(play);
    play = death_open(seed);
    CHECK(fingerprint(play->game) == run);
    CHECK_INT(play->timeline.commands.count, 1);
    CHECK_INT(stored_scores(PHASE_DEAD), 1);
    death_close(play);
}
