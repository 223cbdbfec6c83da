/* The built-in lessons: each can be passed, none by the fight key, and none counts as a run. */
#include "support/deaths.h"
#include "support/program.h"
#include "test.h"

#include "auto/action.h"
#include "base/text.h"
#include "ui/plain/lessons.h"

#include <stdio.h>
#include <string.h>

#define EACH_LESSON(lesson)                                                                        \
    for (const Lesson *(lesson) = lesson_numbered(1); (lesson);                                    \
         (lesson) = lesson_numbered((lesson)->number + 1))

enum { SCRIPT_SIZE = 8192 };

static const char *play_plainly(const Lesson *lesson, const char *lines) {
    char number[16];
    snprintf(number, sizeof number, "%d", lesson->number);
    const Ran ran = RUN_WITH_INPUT(lines, "lesson", number, "--plain");
    CHECK_THAT(ran.status == 0, "%s does not open: %s", lesson->path, ran.err);
    return ran.out;
}

/* What `answer` says, as lines to type. */
static const char *answer_of(const Lesson *lesson) {
    static const char label[] = "\nAnswer: ";
    static char lines[SCRIPT_SIZE];
    lines[0] = '\0';
    for (const char *at = play_plainly(lesson, "answer\n"); (at = strstr(at, label));) {
        at += strlen(label);
        text_append(lines, sizeof lines, "%.*s\n", (int)strcspn(at, "\n"), at);
    }
    return lines;
}

TEST(every_lesson_is_passed_by_the_answer_in_its_file) {
    char mistakes[SCRIPT_SIZE] = "";
    CHECK_INT(lesson_count(), 12);
    EACH_LESSON(lesson) {
        Failure failure;
        Practice *practice = plain_open_lesson(lesson, &failure);
        if (!practice)
            text_append(mistakes, sizeof mistakes, "\n%s", failure.text);
        practice_free(practice);
    }
    CHECK_THAT(!*mistakes, "mend the lesson, or the numbers that it relies on:%s", mistakes);
}

TEST(every_lesson_is_passed_by_typing_what_answer_says) {
    EACH_LESSON(lesson) {
        const char *out = play_plainly(lesson, answer_of(lesson));
        CHECK(!strstr(out, "Seed ") && !strstr(out, "Depth "));
        CHECK_HAS(out, "\nYou are in a room, ");
        CHECK_THAT(strstr(out, "\nLesson passed") && !strstr(out, "Lesson failed"),
                   "%s is not passed by typing its answer:\n%s", lesson->path, out);
    }
}

/* Where the key stops for a warning, or has nothing to do, the turn is spent waiting. */
TEST(no_lesson_is_passed_by_the_fight_key_alone) {
    EACH_LESSON(lesson) {
        Practice *practice = practice_of_lesson(lesson);
        AutoAction *action = auto_new();
        while (practice->state == PRACTICE_GOING) {
            Command command;
            Events events;
            auto_start(action, practice->view, (AutoGoal){.type = AUTO_FIGHT});
            if (auto_next(action, practice->view, &command) != STOP_NONE)
                command = (Command){.type = COMMAND_WAIT};
            CHECK_INT(practice_apply(practice, command, &events), ACCEPTED);
        }
        CHECK_THAT(practice->verdict != LESSON_PASSED,
                   "%s is passed by the fight key alone, in %d turns, so it teaches nothing",
                   lesson->path, practice->view->turn);
        auto_free(action);
        practice_free(practice);
    }
}

TEST(a_failed_lesson_says_why_and_can_be_undone_or_retried) {
    const Lesson *lesson = lesson_numbered(1);
    char lines[SCRIPT_SIZE] = "";
    for (int32_t turn = 0; turn < lesson->turns; turn++)
        text_append(lines, sizeof lines, "wait\n");
    text_append(lines, sizeof lines, "undo\nstatus\nretry\n%snext\n", answer_of(lesson));
    const char *out = play_plainly(lesson, lines);
    CHECK_HAS(out, "\nLesson failed: you were hurt.");
    CHECK_HAS(strstr(out, "Lesson failed"), "HP 20/20");
    CHECK_HAS(strstr(out, "Lesson failed"), "\nLesson passed");
    CHECK_HAS(out, "Lesson 2 of 12");
}

TEST(lessons_are_listed_into_a_pipe_and_a_wrong_number_is_refused) {
    const char *list = RUN("lesson").out;
    EACH_LESSON(lesson) {
        char line[SCRIPT_SIZE];
        snprintf(line, sizeof line, "%d. %s: %s\n", lesson->number, lesson->name, lesson->goal);
        CHECK_THAT(text_starts_with(list, line), "the list lacks %s", line);
        list += strlen(line);
    }
    CHECK_TEXT(list, "");
    CHECK_REFUSED(RUN("lesson", "0"), STATUS_USAGE, "from 1 to 12");
    CHECK_REFUSED(RUN("lesson", "13", "--plain"), STATUS_USAGE, "no lesson '13'");
    CHECK_REFUSED(RUN("lesson", "doors"), STATUS_USAGE, "no lesson 'doors'");
}

static const char *files_but_the_record(void) {
    return program_shell(
               "find \"$XDG_DATA_HOME\" -type f ! -name 'record*' -exec cksum {} + | sort")
        .out;
}

TEST(a_lesson_changes_no_score_run_or_count_in_the_record) {
    death_close(death_play(1, POLICY_RECKLESS));
    RUN_WITH_INPUT("wait\n", "42", "--plain");
    const char *files = files_but_the_record(), *record = RUN("record", "--format", "json").out;
    CHECK_HAS(files, "scores");
    EACH_LESSON(lesson)
    play_plainly(lesson, answer_of(lesson));
    CHECK_TEXT(files_but_the_record(), files);
    CHECK_TEXT(RUN("record", "--format", "json").out, record);
}

TEST(a_run_waits_behind_a_lesson) {
    char lines[SCRIPT_SIZE];
    snprintf(lines, sizeof lines, "wait\nlesson 1\n%sleave\nstatus\n",
             answer_of(lesson_numbered(1)));
    const char *out = RUN_WITH_INPUT(lines, "42", "--plain").out;
    CHECK_HAS(out, "Type lessons for");
    CHECK_HAS(out, "\nLesson passed");
    CHECK_HAS(strstr(out, "Lesson passed"), "Turn 1.");
}

TEST(a_death_is_offered_the_lesson_that_fits_and_then_one_not_yet_passed) {
    static View view = {.cause = KIND_SEEP};
    const Lesson *seep = lesson_for_death(&view, 0);
    CHECK_TEXT(seep->name, "The Seep");
    CHECK(lesson_for_death(&view, lesson_bit(seep->number)) != seep);
    CHECK(lesson_for_death(&view, UINT64_MAX) == seep);
    view.cause = KIND_RINSE_HOOK;
    CHECK_TEXT(lesson_for_death(&view, 0)->name, "Marked squares");
    view.cause = KIND_MANGLER;
    view.sighting_count = 3;
    CHECK_TEXT(lesson_for_death(&view, 0)->name, "Doorways");
    view.hero.trade = KIND_THIEF;
    view.hero.verb_uses = 1;
    CHECK_TEXT(lesson_for_death(&view, 0)->name, "The thief");
}
