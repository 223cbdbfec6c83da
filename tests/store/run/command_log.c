/* A kill of release 2.0 between a frame and its save: the kept save of seed 7 is at turn 0, and the
 * kept log drops the second item of its pack. */
#include "runs.h"

#include "store/parts.h"

#include <stdlib.h>
#include <unistd.h>

#define KEPT "tests/store/kept/2-1-1/"

static void leave_log_and(const char *copy) {
    stored_write(data_path("saves/7.%s", copy).text, stored_read(KEPT "7.save"));
    stored_write(data_path("saves/7.log").text, stored_read(KEPT "7.log"));
}

static bool log_is_there(void) {
    return access(data_path("saves/7.log").text, F_OK) == 0;
}

TEST(a_logged_command_is_applied_and_its_log_stays_until_that_is_saved) {
    leave_log_and("save");
    SavedRun *run = stored_open(7);
    CHECK_INT(stored_view(run)->turn, 1);
    CHECK_INT(stored_view(run)->hero.pack[1].kind, KIND_NONE);
    CHECK(log_is_there());
    run_save(run);
    CHECK(!log_is_there());
    stored_close(run);
}

TEST(a_logged_command_is_told_and_is_applied_only_once) {
    leave_log_and("save");
    CHECK_HAS(RUN_WITH_INPUT("status\n", "7", "--plain").out, "urn 1");
    CHECK_HAS(stored_read(data_path("saves/7.save").text).start, "You drop");
    stored_write(data_path("saves/7.log").text, stored_read(KEPT "7.log"));
    check_resumes(7, 1, "");
}

TEST(a_logged_command_survives_a_kill_in_the_save_that_followed_it) {
    leave_log_and("previous");
    stored_write(data_path("saves/7.save").text, stored_text("raydelve save 2\nrun\tna"));
    stored_write(data_path("locks/7").text, stored_text("1\n"));
    check_resumes(7, 1, "The rules have changed");
}

static void log_a_wait_in_a_fight(int32_t health) {
    static Save save;
    Bytes text = {0};
    CHECK(save_decode(&save, stored_read(KEPT "plumbwright.save")) == SAVE_SOUND);
    save.game->actors[PLAYER].health = health;
    save_encode(&save, &text);
    game_free(save.game);
    CHECK_INT(program_shell("rm -rf data").status, 0);
    stored_write(data_path("saves/37.save").text, bytes_from(&text, 0));

    uint64_t after = slice_checksum(bytes_from(&text, 0));
    text.count = 0;
    Codec codec = codec_writing(&text);
    codec_record(&codec, "command");
    codec_bits64(&codec, "after", &after);
    describe_command(&codec, &(Command){.type = COMMAND_WAIT});
    codec_seal(&codec, 0);
    stored_write(data_path("saves/37.log").text, bytes_from(&text, 0));
    free(text.items);
}

TEST(a_logged_command_that_the_new_rules_make_deadly_is_left_to_the_player) {
    log_a_wait_in_a_fight(24);
    SavedRun *run = stored_open(37);
    const int32_t turn_after = stored_view(run)->turn;
    CHECK(stored_view(run)->health < 24);
    stored_close(run);

    log_a_wait_in_a_fight(1);
    check_resumes(37, turn_after - 1, "");
}

TEST(a_damaged_log_is_passed_over) {
    leave_log_and("save");
    CHECK_INT(program_shell("sed -i s/slot=1/slot=0/ data/raydelve/saves/7.log").status, 0);
    check_resumes(7, 0, "The rules have changed");
}
