/* The record through damage, edits, other releases, a full disk and other games. */
#include "records.h"

#include "store/record/format.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static void add_runs(int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        add_score(made_up_score(1, 3));
        CHECK(record_update(NULL));
    }
}

static void check_runs(RecordState state, int32_t runs) {
    const Record *record = record_in_state(state);
    CHECK_INT(record->totals.all.runs, runs);
    CHECK_INT(record_of_kind(record, KIND_KEG_RAM).deaths, runs);
    CHECK_INT(record_of_kind(record, KIND_SOT).slain, 2 * runs);
}

static void shell(const char *command) {
    CHECK_INT(program_shell(command).status, 0);
}

TEST(the_record_starts_from_the_scores_of_earlier_releases) {
    static const char *const releases[] = {"1-1-1", "2-1-1"};
    for (int32_t i = 0; i < COUNT_OF(releases); i++) {
        char path[64];
        snprintf(path, sizeof path, "tests/store/kept/%s/scores", releases[i]);
        stored_write(scores_path().text, stored_read(path));
        CHECK_HAS(RUN("record", "--format", "json").out,
                  "{\"runs\":3,\"wins\":1,\"best_depth\":13,\"rank_earned\":1,");
        CHECK(access(record_path().text, F_OK) != 0);
    }
}

TEST(a_score_that_the_record_has_missed_is_counted_once) {
    add_runs(2);
    add_score(made_up_score(1, 3));
    check_runs(RECORD_SOUND, 3);
    CHECK(record_update(NULL) && record_update(NULL));
    check_runs(RECORD_SOUND, 3);
}

TEST(no_edit_of_the_score_file_loses_a_run_or_counts_one_twice) {
    static const char *const edits[] = {
        "awk '{printf \"%s\\r\\n\\r\\n\", $0}' old >scores",
        "sed 1d old >scores",
        "sed '$d' old >scores",
        "sed 2q old >scores",
        "sed '$s/depth=3/depth=9/' old >scores",
        "printf 'score\\tname=cut' | cat old - >scores",
        ":",
    };
    int32_t runs = 0;
    for (int32_t i = 0; i < COUNT_OF(edits); i++) {
        char command[200];
        add_runs(RECENT_RUNS + 3);
        runs += RECENT_RUNS + 3;
        snprintf(command, sizeof command, "cd data/raydelve && mv scores old && %s", edits[i]);
        shell(command);
        check_runs(RECORD_SOUND, runs);
        add_runs(1);
        check_runs(RECORD_SOUND, ++runs);
    }
    shell("cd data/raydelve && mv old scores");
    check_runs(RECORD_SOUND, runs);
}

TEST(a_clock_that_is_set_back_loses_no_run) {
    add_runs(2);
    Score score = made_up_score(1, 3);
    score.played = 5;
    add_score(score);
    check_runs(RECORD_SOUND, 3);
}

static void write_sample(void) {
    RunTally tally = {.new_kinds[KIND_TATTLE] = true, .taught[KIND_CASK] = true};
    tally.feats[0].best = FEATS[0].goal;
    add_runs(3);
    CHECK(record_update(&tally));
}

TEST(damage_anywhere_is_found_and_costs_at_most_the_lines_that_it_touches) {
    write_sample();
    const Slice sound = stored_read(record_path().text);
    Bytes text = {0};
    for (int32_t at = 0; at < (int32_t)slice_size(sound) - 1; at += test_cases(7, 1)) {
        bytes_set(&text, sound);
        text.items[at] ^= 1;
        stored_write(record_path().text, bytes_from(&text, 0));
        check_runs(RECORD_DAMAGED, 3);
        const Record *record = record_in_state(RECORD_DAMAGED);
        CHECK(record_of_kind(record, KIND_TATTLE).met + record_of_kind(record, KIND_CASK).taught +
                  record_of_feat(record, 0).earned >=
              (sound.start[at] == '\n' ? 1 : 2));
        stored_write(record_path().text, (Slice){sound.start, sound.start + at});
        check_runs(RECORD_DAMAGED, 3);
    }
    free(text.items);
}

TEST(a_damaged_record_is_set_aside_and_the_player_is_told_once) {
    write_sample();
    stored_write(record_path().text, stored_text("garbage"));
    CHECK_HAS(RUN("42", "--plain").out, "The record was damaged");
    CHECK_TEXT(folder_read("data/raydelve/record.damaged-1"), "garbage");
    check_runs(RECORD_SOUND, 3);
    CHECK(!strstr(RUN("42", "--plain").out, "damaged"));

    stored_write(record_path().text, stored_text("more garbage"));
    const Ran ran = RUN("record");
    CHECK_HAS(ran.err, "was damaged");
    CHECK_HAS(ran.out, "3 runs");
    CHECK_TEXT(folder_read("data/raydelve/record.damaged-2"), "more garbage");
}

TEST(with_the_scores_gone_a_damaged_record_keeps_its_sound_lines) {
    write_sample();
    shell("cd data/raydelve && rm scores && sed /tattle/d record >less && mv less record");
    CHECK(record_update(NULL));
    check_runs(RECORD_SOUND, 3);
}

TEST(a_record_that_an_editor_has_saved_is_sound) {
    write_sample();
    shell("cd data/raydelve && (printf '\\357\\273\\277'; awk '{printf \"%s \\r\\n\\r\\n\", $0}' "
          "record) >edited && mv edited record");
    CHECK(record_of_kind(record_in_state(RECORD_SOUND), KIND_TATTLE).met);
}

TEST(a_newer_releases_record_is_left_alone) {
    add_runs(1);
    Bytes text = {0};
    bytes_add_text(&text, "record\tversion=99");
    codec_seal(&(Codec){.out = &text}, 0);
    stored_write(record_path().text, bytes_from(&text, 0));
    const Ran ran = RUN_WITH_INPUT("abandon\nyes\n", "--plain");
    CHECK_INT(ran.status, 0);
    CHECK_HAS(ran.out, "newer release");
    CHECK(slice_equal(stored_read(record_path().text), bytes_from(&text, 0)));
    CHECK_HAS(RUN("record").out, "2 runs");
    free(text.items);
}

TEST(names_that_this_release_lacks_are_kept) {
    StoredRecord stored = {0};
    Bytes text = {0};
    *record_kind_entry(&stored.record, "\"jabberwock\"") =
        (KindRecord){"\"jabberwock\"", .met = true, .slain = 7};
    record_feat_entry(&stored.record, "Vorpal")->earned = true;
    record_encode(&stored, &text);
    stored_write(record_path().text, bytes_from(&text, 0));
    RUN_WITH_INPUT("abandon\nyes\n", "--plain");
    const char *json = RUN("record", "--format", "json").out;
    CHECK_HAS(json, "{\"runs\":1,");
    CHECK_HAS(json, "\"feats\":[\"Vorpal\"]");
    CHECK_HAS(json, "{\"name\":\"\\\"jabberwock\\\"\",\"slain\":7,");
    record_free(&stored.record);
    free(text.items);
}

TEST(on_a_full_disk_the_last_record_stays) {
    write_sample();
    const Slice good = stored_read(record_path().text);
    add_score(made_up_score(1, 3));
    struct rlimit limit;
    CHECK(getrlimit(RLIMIT_FSIZE, &limit) == 0);
    signal(SIGXFSZ, SIG_IGN);
    CHECK(setrlimit(RLIMIT_FSIZE, &(struct rlimit){slice_size(good) / 2, limit.rlim_max}) == 0);
    const bool updated = record_update(NULL);
    CHECK(setrlimit(RLIMIT_FSIZE, &limit) == 0 && !updated);
    CHECK(slice_equal(stored_read(record_path().text), good));
    check_runs(RECORD_SOUND, 4);
}

TEST(an_ending_that_cannot_reach_the_record_is_kept_until_it_can) {
    SavedRun *run = stored_open(42);
    run_tally(run)->new_kinds[KIND_TATTLE] = true;
    CHECK(mkdir(record_path().text, S_IRWXU) == 0);
    stored_do(run, COMMAND_ABANDON);
    CHECK_HAS(run_unsaved(run), "RECORD NOT SAVED");
    CHECK(!run_close(run, &(Failure){0}));
    CHECK_REFUSED(RUN("record"), 1, "cannot read");
    CHECK(rmdir(record_path().text) == 0);
    stored_close(stored_open(42));
    const Record *record = record_in_state(RECORD_SOUND);
    CHECK(record->totals.all.runs == 1 && record_of_kind(record, KIND_TATTLE).met);
}

TEST(what_a_run_has_met_reaches_the_record_in_a_pause) {
    SavedRun *run = stored_open(42);
    run_tally(run)->new_kinds[KIND_TATTLE] = true;
    run_save(run);
    for (int32_t waits = 0; access(record_path().text, F_OK) != 0; waits++) {
        CHECK(waits < 3000);
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
    CHECK(record_of_kind(record_in_state(RECORD_SOUND), KIND_TATTLE).met);
    stored_close(run);
}

TEST(games_that_end_at_once_each_add_all_of_theirs) {
    enum { GAMES = 4, RUNS_EACH = 5 };
    for (int32_t game = 0; game < GAMES; game++) {
        if (fork() != 0)
            continue;
        for (int32_t i = game * RUNS_EACH; i < (game + 1) * RUNS_EACH; i++) {
            SavedRun *run = stored_open((uint64_t)i);
            run_tally(run)->new_kinds[1 + i] = true;
            run_tally(run)->slain[KIND_SOT] = 1;
            stored_do(run, COMMAND_ABANDON);
            stored_close(run);
        }
        _exit(0);
    }
    for (int32_t game = 0, status = 0; game < GAMES; game++)
        CHECK(wait(&status) > 0 && status == 0);
    const Record *record = record_in_state(RECORD_SOUND);
    CHECK_INT(record->totals.all.runs, GAMES * RUNS_EACH);
    CHECK_INT(record_of_kind(record, KIND_SOT).slain, GAMES * RUNS_EACH);
    for (Kind kind = 1; (int32_t)kind <= GAMES * RUNS_EACH; kind++)
        CHECK(record_of_kind(record, kind).met);
}

TEST(no_output_can_replace_the_record) {
    write_sample();
    CHECK_REFUSED(RUN("record", "-o", "data/raydelve/record"), 2, "your record");
    CHECK_REFUSED(RUN("map", "1", "-o", "data/raydelve/record"), 2, "your record");
    check_runs(RECORD_SOUND, 3);
}

TEST(wandering_and_bots_add_nothing) {
    RUN_WITH_INPUT("explore\nexplore\nabandon\nyes\n", "--plain", "--wander");
    RUN("bot", "1", "--policy", "reckless");
    CHECK_HAS(RUN("record").out, "No run has ended yet.");
    CHECK(access(data_path("%s", "").text, F_OK) != 0);
}
