/* Copies that are torn, damaged or cannot be understood. */
#include "runs.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static Events events;
static Failure failure;

/* As a kill leaves it: the start of the new text over the old. */
static void tear(const char *ending, Slice newer, size_t length) {
    const int file = open(copy_path(ending).text, O_WRONLY);
    CHECK(file >= 0 && write(file, newer.start, length) == (ssize_t)length && close(file) == 0);
}

TEST(a_copy_that_a_kill_tore_loses_no_turn_and_is_not_called_damaged) {
    die_at_turn_five();
    const Slice fifth = stored_read(copy_path("save").text);
    CHECK_INT(program_shell("cp -R data killed").status, 0);
    leave_at_turn(42, 6);
    const Slice sixth = stored_read(copy_path("save").text);
    for (size_t length = 0; length < slice_size(fifth) - 100; length += 1024) {
        CHECK_INT(program_shell("rm -r data && cp -R killed data").status, 0);
        tear("previous", fifth, length);
        check_resumes(42, 5, "");
        CHECK_INT(program_shell("rm -r data && cp -R killed data").status, 0);
        stored_write(copy_path("previous").text, fifth);
        tear("save", sixth, length);
        check_resumes(42, 5, "");
        CHECK_INT(stored_count("saves"), 3);
    }
}

TEST(damaged_copies_are_set_aside_and_the_newest_sound_one_loads) {
    die_at_turn_five();
    stored_write(copy_path("save").text, stored_text("first"));
    check_resumes(42, 4, "previous copy loaded: turn 4");

    stored_write(copy_path("save").text, stored_text("second"));
    stored_write(copy_path("previous").text, stored_text(""));
    check_resumes(42, 4, "previous copy loaded");

    stored_write(copy_path("synced").text, stored_text("third"));
    check_resumes(42, 4, "Nothing is lost");
    check_resumes(42, 4, "");
    CHECK_TEXT(stored_read(copy_path("save.damaged-1").text).start, "first");
    CHECK_TEXT(stored_read(copy_path("save.damaged-2").text).start, "second");
    CHECK_TEXT(stored_read(copy_path("synced.damaged-1").text).start, "third");
}

TEST(the_synced_copy_loads_if_it_is_later_than_the_previous_one) {
    leave_at_turn(42, 3);
    stored_write(copy_path("save").text, stored_text(""));
    check_resumes(42, 3, "loaded: turn 3");
    leave_at_turn(42, 5);
    CHECK(unlink(copy_path("save").text) == 0);
    CHECK_HAS(RUN("scores", "--format", "json").out, "\"turns\":5,");
    check_resumes(42, 5, "");
}

TEST(of_two_copies_of_one_turn_the_one_with_more_messages_loads) {
    SavedRun *run = stored_open(42);
    wait_turns(run, 1);
    journal_add(run_journal(run), 1, TONE_PLAIN, "This took no turn.");
    stored_close(run);
    stored_write(copy_path("save").text, stored_text(""));
    check_resumes(42, 1, "loaded: turn 1");
    CHECK_HAS(stored_read(copy_path("save").text).start, "This took no turn.");
}

TEST(a_copy_that_fails_its_checksum_is_damaged_whatever_version_it_claims) {
    static const char *const endings[] = {"synced", "previous", "save"};
    for (int32_t i = 0; i < COUNT_OF(endings); i++) {
        leave_at_turn(42, 2 + i);
        char command[80];
        snprintf(command, sizeof command, "sed -i '1s/save /save 6/' data/raydelve/saves/42.%s",
                 endings[i]);
        CHECK_INT(program_shell(command).status, 0);
        check_resumes(42, 2 + i, "damaged");
    }
}

TEST(with_no_sound_copy_the_run_starts_again_and_says_so) {
    stored_write(copy_path("save").text, stored_text("raydelve save 1\n"));
    SavedRun *run = run_open(NULL, (Start){0}, &events, &failure);
    CHECK(run && !run_was_resumed(run) && stored_view(run)->seed.value == 42);
    CHECK_HAS(notice_of(run), "No copy was sound");
    stored_close(run);
    CHECK_TEXT(stored_read(copy_path("save.damaged-1").text).start, "raydelve save 1\n");
}

TEST(a_save_under_the_name_of_another_seed_does_not_load) {
    leave_at_turn(7, 3);
    stored_write(copy_path("save").text, stored_read(data_path("saves/7.save").text));
    check_resumes(42, 0, "damaged");
}

TEST(a_whole_draft_loads_and_half_of_one_is_no_damage) {
    die_at_turn_five();
    CHECK(rename(copy_path("save").text, copy_path("save.new").text) == 0);
    check_resumes(42, 5, "");
    stored_write(copy_path("save.new").text, stored_text("raydelve save 1\nrun\tna"));
    check_resumes(42, 5, "");
}

TEST(a_draft_that_loaded_does_not_hide_the_turns_played_after_it) {
    leave_at_turn(42, 2);
    const Slice draft = stored_read(copy_path("save").text);
    stored_write(copy_path("save").text, stored_read(copy_path("previous").text));
    stored_write(copy_path("save.new").text, draft);
    die_at_turn_five();
    check_resumes(42, 5, "");
}

TEST(a_save_from_a_newer_version_is_refused_and_left_alone) {
    leave_at_turn(42, 1);
    leave_at_turn(42, 2);
    Bytes newer = {0};
    bytes_add_text(&newer, "raydelve save 999");
    Codec codec = codec_writing(&newer);
    codec_record(&codec, "end");
    codec_seal(&codec, 0);
    stored_write(copy_path("save").text, bytes_from(&newer, 0));
    CHECK_REFUSED(RUN("42", "--plain"), 1, "newer version");
    CHECK_REFUSED(RUN("--plain"), 1, "newer version");
    CHECK_HAS(RUN("scores").err, "1 unreadable save");
    CHECK(slice_equal(stored_read(copy_path("save").text), bytes_from(&newer, 0)));
    CHECK_INT(stored_count("saves"), 3);
    free(newer.items);
}

TEST(a_save_that_cannot_be_read_is_reported_and_no_older_copy_takes_its_place) {
    die_at_turn_five();
    const Path save = copy_path("save"), kept = copy_path("kept");
    CHECK(rename(save.text, kept.text) == 0 && mkdir(save.text, S_IRWXU) == 0);
    CHECK(!run_open(&(Seed){.value = 42}, (Start){0}, &events, &failure));
    CHECK_HAS(failure.text, "cannot read");
    CHECK_HAS(RUN("scores").err, "left out 1 unreadable save");
    CHECK(rmdir(save.text) == 0 && rename(kept.text, save.text) == 0);
    SavedRun *run = stored_open(42);
    CHECK_INT(stored_view(run)->turn, 5);
    stored_close(run);
}
