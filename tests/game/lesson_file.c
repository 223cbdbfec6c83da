/* A mistake in a lesson's file is reported with its place. */
#include "test.h"

#include "ui/plain/lessons.h"

#include <stdio.h>
#include <string.h>

static const char SOUND[] = "name: Stairs\n"
                            "goal: Leave.\n"
                            "text: Walk east.\n"
                            "pass: stairs\n"
                            "c: crumbler\n"
                            "answer: east x2, stairs\n"
                            "\n"
                            "#####  ###\n"
                            "#@.>',,'.#\n"
                            "#####  ###\n";

/* What is said of the sound lesson with one part replaced; empty if it can be played. */
static const char *complaint(const char *old, const char *replacement) {
    static Lesson lesson;
    static Failure failure;
    char text[1024];
    const char *at = strstr(SOUND, old);
    CHECK(at);
    snprintf(text, sizeof text, "%.*s%s%s", (int)(at - SOUND), SOUND, replacement,
             at + strlen(old));
    Practice *practice = lesson_read(&lesson, "a.lesson", text, &failure)
                             ? plain_open_lesson(&lesson, &failure)
                             : NULL;
    const char *said = practice ? "" : failure.text;
    practice_free(practice);
    return said;
}

TEST(a_mistake_in_a_lesson_is_told_with_its_file_and_line) {
    static const struct {
        const char *old, *replacement, *said;
    } mistakes[] = {
        {"goal:", "aim:", "a.lesson:2: there is no setting \"aim\""},
        {"goal:", "goal", "a.lesson:2: a colon"},
        {"goal: Leave.\n", "", "a.lesson:6: the lines above this lack \"goal\""},
        {"Leave.",
         "Leave by the stairs, which lie two squares to the east of where you now stand up.",
         "a.lesson:2: one line of the screen has no room"},
        {"text:", "text: a\ntext: b\ntext: c\ntext:", "a.lesson:6: one line of text too many"},
        {"pass: stairs", "pass: exams", "a.lesson:4: pass takes"},
        {"c: crumbler", "fail: seen", "a.lesson:5: fail takes"},
        {"c: crumbler", "turns: 0", "a.lesson:5: a number from 1 to 999"},
        {"c: crumbler", "trade: baker", "a.lesson:5: no trade is called \"baker\""},
        {"c: crumbler", "weapon: poultice", "a.lesson:5: this line has no use for"},
        {"crumbler", "dragon", "a.lesson:5: nothing is called \"dragon\""},
        {"c: ", "@: ", "a.lesson:5: a legend cannot use \"@\""},
        {"'.#", "'d#", "a.lesson:9: the legend lacks \"d\""},
        {"'.#", "'..", "a.lesson:9:10: a wall is missing"},
        {",,'", ",,#", "a.lesson:9:5: this door does not lead"},
        {">", ".", "a.lesson:8:1: the drawing needs a start @ and stairs >"},
        {"east x2", "north", "a.lesson:6: the answer stops at \"north\""},
        {"east x2", "dance", "a.lesson:6: the answer stops at \"dance\""},
        {", stairs", "", "a.lesson:6: the answer has not passed"},
        {"c: crumbler", "turns: 1",
         "a.lesson:6: the answer has not passed after \"east\". Lesson "
         "failed: you ran out of turns."},
    };
    CHECK_TEXT(complaint("", ""), "");
    for (int32_t i = 0; i < COUNT_OF(mistakes); i++)
        CHECK_HAS(complaint(mistakes[i].old, mistakes[i].replacement), mistakes[i].said);
}
