#include "ui/words/lessons.h"

#include "base/text.h"

#include <stdio.h>

const char *lesson_title(const Lesson *lesson, char text[WORDS_SIZE]) {
    snprintf(text, WORDS_SIZE, "lesson %d, %s", lesson->number, lesson->name);
    return text;
}

const char *lesson_end_words(LessonVerdict verdict, const View *view, char text[WORDS_SIZE]) {
    static const char *const causes[LESSON_VERDICTS] = {
        [LESSON_DIED] = "you died",
        [LESSON_HURT] = "you were hurt",
        [LESSON_NOTICED] = "a monster woke",
        [LESSON_PRIZE_LOST] = "the Seep destroyed a prize",
        [LESSON_LEFT_EARLY] = "you left before the goal was met",
        [LESSON_OUT_OF_TURNS] = "you ran out of turns",
    };
    if (causes[verdict])
        snprintf(text, WORDS_SIZE, "Lesson failed: %s.", causes[verdict]);
    else
        snprintf(text, WORDS_SIZE, "Lesson passed in %s.", amount_of(view->turn, "turn").text);
    return text;
}
