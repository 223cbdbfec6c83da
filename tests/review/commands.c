/* `review` and `practice`, through the real binary. */
#include "base/text.h"
#include "support/deaths.h"
#include "support/program.h"
#include "support/stored.h"
#include "test.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    char seed[SEED_TEXT_SIZE];
    char cause[CAUSE_SIZE];
    int32_t first_turn, turns;
} Died;

static Died die(uint64_t from) {
    Play *play = death_play(from, POLICY_RECKLESS);
    Died died = {.first_turn = game_view(play->timeline.start)->turn, .turns = play->view->turn};
    seed_text(&play->view->seed, died.seed);
    snprintf(died.cause, sizeof died.cause, "%s", kind_info(play->view->cause)->name);
    death_close(play);
    return died;
}

/* The strings of a JSON list, a line each. */
static const char *lines_of(const char *list) {
    static char lines[8000];
    lines[0] = '\0';
    for (const char *at = list; *at != ']'; at++)
        if (*at != '"')
            text_append(lines, sizeof lines, "%c", *at == ',' ? '\n' : *at);
    return text_append(lines, sizeof lines, "\n");
}

static const char *all_files(void) {
    return program_shell("find \"$XDG_DATA_HOME\" -type f -exec cksum {} + | sort").out;
}

TEST(the_commands_of_a_way_out_escape_when_typed_into_practice) {
    static const char list[] = "\"commands\":[";
    int32_t typed = 0;
    for (uint64_t from = 1; typed < test_cases(2, 60); from += 20) {
        const Died died = die(from);
        const char *files = all_files();
        const char *json = RUN("review", died.seed, "--format", "json").out;
        CHECK_HAS(json, died.cause);
        if (!strstr(json, list))
            continue;
        const Ran ran =
            RUN_WITH_INPUT(lines_of(strstr(json, list) + strlen(list)), "practice", "--plain");
        CHECK_INT(ran.status, 0);
        CHECK_INT(strtol(strstr(ran.out, "from turn ") + strlen("from turn "), NULL, 10),
                  strtol(strstr(json, "\"turn\":") + strlen("\"turn\":"), NULL, 10));
        CHECK_THAT(strstr(ran.out, "escaped by the stairs") || strstr(ran.out, "You are safe"),
                   "%s%s", json, ran.out);
        CHECK(!strstr(ran.out, "Killed"));
        CHECK_TEXT(all_files(), files);
        typed++;
    }
}

TEST(review_takes_the_last_death_or_the_last_on_a_seed) {
    const Died first = die(1), second = die(100);
    char part[400];
    RUN_WITH_INPUT("abandon\nyes\n", "777", "--plain");
    snprintf(part, sizeof part, "seed %s.", second.seed);
    CHECK_HAS(RUN("review").out, part);
    snprintf(part, sizeof part, "{\"seed\":\"%s\",\"cause\":\"%s\"", first.seed, first.cause);
    CHECK_HAS(RUN("review", first.seed, "--format", "json").out, part);
    CHECK_REFUSED(RUN("review", "777"), 1, "no run on seed 777 has ended in a death");
}

TEST(practice_begins_at_any_turn_of_the_last_level_and_at_no_other) {
    const Died died = die(1);
    char turn[16], part[100];
    snprintf(turn, sizeof turn, "%d", died.first_turn);
    snprintf(part, sizeof part, "Back at turn %d.", died.first_turn);
    CHECK_HAS(RUN_WITH_INPUT("wait\nundo\n", "practice", "--plain", "--turn", turn).out, part);
    snprintf(turn, sizeof turn, "%d", died.turns);
    snprintf(part, sizeof part, "from %d to %d", died.first_turn, died.turns - 1);
    CHECK_REFUSED(RUN("practice", "--plain", "--turn", turn), 2, part);
}

TEST(a_run_that_is_going_has_no_review_or_practice) {
    CHECK_REFUSED(RUN("review"), 1, "no run has ended in a death");
    RUN_WITH_INPUT("wait\n", "42", "--plain");
    CHECK_REFUSED(RUN("review", "42"), 1, "still going");
    CHECK_REFUSED(RUN("practice", "--plain"), 1, "still going");
}

TEST(a_death_whose_file_is_damaged_or_gone_gets_one_line) {
    die(1);
    CHECK_HAS(
        program_shell("$RAYDELVE review --format text -o \"$XDG_DATA_HOME\"/raydelve/timelines/*")
            .err,
        "will not overwrite");
    program_shell("cd \"$XDG_DATA_HOME\"/raydelve/timelines && for f in *; do sed '$d' $f >../t; "
                  "mv ../t $f; done");
    CHECK_REFUSED(RUN("review"), 1, "is damaged");
    program_shell("rm -r \"$XDG_DATA_HOME\"/raydelve/timelines");
    CHECK_REFUSED(RUN("review"), 1, "is gone");
    CHECK_REFUSED(RUN("practice", "--plain"), 1, "is gone");
}

TEST(a_death_from_an_earlier_release_gets_one_line) {
    stored_write(scores_path().text, stored_read("tests/store/kept/2-1-1/scores"));
    CHECK_REFUSED(RUN("review"), 1, "is from release ");
    CHECK_REFUSED(RUN("practice", "--plain"), 1, "is from release ");
}

TEST(plain_play_goes_from_a_death_to_its_review_to_practice_and_to_the_same_seed) {
    Play *play = death_play(1, POLICY_RECKLESS);
    const uint64_t seed = play->view->seed.value;
    const int32_t turns = play->view->turn;
    const char *fatal = death_last_line(play);
    death_close(play);
    program_shell("rm -r \"$XDG_DATA_HOME\"/raydelve");
    play = death_open(seed);
    Bot *bot = bot_new(POLICY_RECKLESS);
    while (play->view->turn < turns - 1)
        play_apply(play, bot_choose(bot, play->view));
    bot_free(bot);
    death_close(play);

    char input[400], seed_word[32];
    snprintf(input, sizeof input, "%s\nyes\nreview\npractice level\nleave\nagain\n", fatal);
    snprintf(seed_word, sizeof seed_word, "%" PRIu64, seed);
    const char *out = RUN_WITH_INPUT(input, seed_word, "--plain").out;
    static const char *const parts[] = {"Killed by ",
                                        "The way down: ",
                                        "Type review",
                                        "for a lesson that fits",
                                        "taken on this level",
                                        "Practice, from turn",
                                        "Killed by ",
                                        "Turn 0.",
                                        "Saved."};
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        CHECK_HAS(out, parts[i]);
        out = strstr(out, parts[i]);
    }
    CHECK_HAS(out, seed_word);
    CHECK_INT(stored_scores(PHASE_DEAD), 1);
}
