#include "store/scores/file.h"

#include "support/program.h"
#include "support/pty.h"
#include "support/stored.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static Bytes text;

static Score sample(int32_t seed, Phase phase, int32_t depth, int32_t turns) {
    Score score = {
        .origin = {.started = 1798848000, .release = "1.0.0", .dungeon_version = 1},
        .seed.value = (uint64_t)seed,
        .phase = phase,
        .depth = depth,
        .turns = turns,
        .kills = 3,
        .played = 1798848060 + (uint64_t)seed,
    };
    snprintf(score.origin.name, sizeof score.origin.name, "%d-a", seed);
    snprintf(score.cause, sizeof score.cause, "%s", phase == PHASE_DEAD ? "keg ram" : "");
    return score;
}

static void encode_samples(void) {
    score_encode(sample(1, PHASE_DEAD, 4, 900), NULL, &text);
    score_encode(sample(2, PHASE_WON, 13, 5000), NULL, &text);
    score_encode(sample(3, PHASE_WON, 13, 4000), NULL, &text);
    score_encode(sample(4, PHASE_ABANDONED, 7, 2000), NULL, &text);
}

/* How many runs it holds. Whatever is left out must be owned up to. */
static int32_t count_sound(Slice slice, bool expect_damage) {
    Scores scores = {0};
    scores_decode(&scores, slice);
    free(scores.runs.items);
    CHECK_INT(scores.damaged_lines > 0, expect_damage);
    return scores.runs.count;
}

TEST(the_table_ranks_the_finished_runs_below_the_unfinished) {
    setenv("TZ", "UTC", 1);
    CHECK_HAS(RUN("scores").out, "No runs yet");
    CHECK_TEXT(RUN("scores", "--format", "json").out, "");
    encode_samples();
    stored_write(scores_path().text, bytes_from(&text, 0));
    CHECK_TEXT(RUN("scores").out,
               "     Result                 Trade, rank   Depth Turns Kills Played     Seed\n"
               "   1 won                    mason 0          13  4000     3 2027-01-02 3 (old)\n"
               "   2 won                    mason 0          13  5000     3 2027-01-02 2 (old)\n"
               "   3 abandoned              mason 0           7  2000     3 2027-01-02 4 (old)\n"
               "   4 killed by keg ram      mason 0           4   900     3 2027-01-02 1 (old)\n");
    RUN_WITH_INPUT("wait\n", "42", "--plain", "--trade", "thief", "--rank", "2");
    CHECK_HAS(RUN("scores").out,
              "Seed\n   - unfinished             thief 2           1     1     0 ");
    const char *json = RUN("scores", "--format", "json").out;
    CHECK_HAS(json, "{\"seed\":\"42\",\"result\":\"unfinished\",\"finished\":false,\"won\":false,"
                    "\"depth\":1,\"turns\":1,");
    CHECK_HAS(json, "{\"seed\":\"1\",\"result\":\"died\",\"finished\":true,\"won\":false,"
                    "\"depth\":4,\"turns\":900,\"kills\":3,\"cause\":\"keg ram\","
                    "\"trade\":\"mason\",\"rank\":0,\"dungeon\":1,"
                    "\"started\":\"2027-01-02T00:00:00Z\",\"played\":\"2027-01-02T00:01:01Z\"");
}

TEST(at_one_depth_more_kills_rank_first_then_fewer_turns_then_the_earlier) {
    Score deadlier = sample(1, PHASE_DEAD, 4, 900);
    deadlier.kills++;
    score_encode(sample(4, PHASE_DEAD, 4, 800), NULL, &text);
    score_encode(sample(3, PHASE_DEAD, 4, 800), NULL, &text);
    score_encode(sample(2, PHASE_DEAD, 4, 700), NULL, &text);
    score_encode(deadlier, NULL, &text);
    stored_write(scores_path().text, bytes_from(&text, 0));
    Scores scores;
    CHECK(scores_load(&scores, &(Failure){0}));
    CHECK_INT(scores.runs.count, 4);
    for (int32_t i = 0; i < scores.runs.count; i++)
        CHECK_INT(scores.runs.items[i].seed.value, i + 1);
    free(scores.runs.items);
}

TEST(the_columns_line_up_after_any_killer_and_any_number_of_turns) {
    setenv("TZ", "UTC", 1);
    EACH_KIND(kind) {
        Score score = sample((int32_t)kind, PHASE_DEAD, 1, 1 << kind % 20);
        snprintf(score.cause, sizeof score.cause, "%s", kind_info(kind)->name);
        score_encode(score, NULL, &text);
    }
    stored_write(scores_path().text, bytes_from(&text, 0));
    const char *table = RUN("scores").out;
    const ptrdiff_t column = strstr(table, "Played") - table;
    for (const char *row = strchr(table, '\n') + 1; *row; row = strchr(row, '\n') + 1)
        CHECK_THAT(strstr(row, "2027-01-02") == row + column, "%.100s", row);
}

TEST(a_long_table_keeps_to_one_screen_with_the_best_and_the_latest) {
    for (int32_t i = 0; i < 100; i++)
        score_encode(sample(i, PHASE_DEAD, 1, 1000 + i), NULL, &text);
    stored_write(scores_path().text, bytes_from(&text, 0));
    Pty *pty = PTY_RUN("scores");
    CHECK_INT(pty_finish(pty), 0);
    CHECK_HAS(pty_screen(pty), "Result");
    CHECK_HAS(pty_screen(pty), "*100 killed");
    CHECK_HAS(pty_screen(pty), "89 more");
    pty_free(pty);
}

TEST(on_a_screen_a_long_seed_gets_its_own_line_and_the_hints_suit_a_phrase) {
    RUN_WITH_INPUT("wait\n", "--plain", "--seed", "bob's $5 run!");
    Pty *pty = PTY_RUN("scores");
    CHECK_INT(pty_finish(pty), 0);
    CHECK_HAS(pty_screen(pty), "    bob's $5 run!\n");
    CHECK_HAS(pty_screen(pty),
              "\n`raydelve --seed 'SEED'` resumes; `raydelve replay --seed 'SEED'` shows a run.\n");
    pty_free(pty);
}

TEST(a_phrase_stays_text_in_scores_and_reports) {
    RUN_WITH_INPUT("abandon\nyes\n", "--plain", "--seed", "a\"\t\n\033[2j/..");
    CHECK_HAS(RUN("scores").out, " a\"???[2j/..\n");
    CHECK_HAS(RUN("scores", "--format", "json").out, "\"a\\\"\\u0009\\u000a\\u001b[2j/..\"");
    CHECK_HAS(program_shell("cat data/raydelve/reports/*").out, "Seed     a\"???[2j/.. (");
}

TEST(damage_to_the_score_file_costs_only_the_lines_it_touches) {
    encode_samples();
    int32_t whole_lines = 0;
    for (int32_t length = 1; length < text.count; length++) {
        const bool at_line_end = text.items[length] == '\n';
        whole_lines += at_line_end;
        CHECK_INT(count_sound((Slice){text.items, text.items + length},
                              !at_line_end && text.items[length - 1] != '\n'),
                  whole_lines);
    }
    for (int32_t at = 0; at < text.count * 8; at++) {
        const char was = text.items[at / 8];
        text.items[at / 8] = (char)(was ^ 1 << at % 8);
        const bool joins_two = was == '\n' && at / 8 < text.count - 1;
        CHECK_INT(count_sound(bytes_from(&text, 0), true), joins_two ? 2 : 3);
        text.items[at / 8] = was;
    }
}

TEST(a_line_cut_short_does_not_spoil_the_next_score) {
    encode_samples();
    stored_write(scores_path().text, (Slice){text.items, text.items + text.count - 40});
    const Score score = sample(9, PHASE_WON, 13, 1);
    CHECK(score_enter(&score, &(RunTally){0}) && score_enter(&score, &(RunTally){0}));
    CHECK_INT(count_sound(stored_read(scores_path().text), true), 4);
    const Ran ran = RUN("scores");
    CHECK_INT(ran.status, 0);
    CHECK_HAS(ran.err, "left out 1 damaged line");
}

TEST(a_score_file_that_an_editor_has_saved_still_reads) {
    bytes_add_text(&text, "\xEF\xBB\xBF");
    for (int32_t i = 0; i < 3; i++) {
        Bytes line = {0};
        score_encode(sample(i, PHASE_WON, 13, 1), NULL, &line);
        bytes_add(&text, line.items, (size_t)line.count - 1);
        bytes_add_text(&text, " \r\n\r\n");
        free(line.items);
    }
    CHECK_INT(count_sound(bytes_from(&text, 0), false), 3);
}

TEST(scores_from_a_later_release_are_shown_if_they_can_be_understood) {
    static const char *const lines[] = {
        "score\tname=1\tversion=99\tphase=won\tmedals=4",
        "score\tname=2\tversion=99\tphase=ascended",
    };
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        const int32_t start = text.count;
        bytes_add_text(&text, lines[i]);
        codec_seal(&(Codec){.out = &text}, start);
    }
    stored_write(scores_path().text, bytes_from(&text, 0));
    const Ran ran = RUN("scores");
    CHECK_HAS(ran.out, "1 won");
    CHECK_HAS(ran.err, "upgrade");
}

TEST(games_that_end_together_each_add_one_whole_line) {
    enum { GAMES = 8 };
    const int32_t each = test_cases(4, 200);
    for (int32_t game = 0; game < GAMES; game++) {
        if (fork() != 0)
            continue;
        /* Two games enter each score, as after a kill. */
        for (int32_t i = 0; i < each; i++) {
            const Score score = sample(game / 2 * each + i, PHASE_DEAD, 1, 1);
            CHECK(score_enter(&score, &(RunTally){0}));
        }
        _exit(0);
    }
    for (int status; wait(&status) > 0;)
        CHECK_INT(status, 0);
    CHECK_INT(count_sound(stored_read(scores_path().text), false), GAMES / 2 * each);
}
