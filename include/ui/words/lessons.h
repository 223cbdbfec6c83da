/* The words of lessons, which the screen and plain play share. Each returns `text`. */
#ifndef UI_WORDS_LESSONS_H
#define UI_WORDS_LESSONS_H

#include "game/lesson.h"
#include "ui/words/descriptions.h"

/* "lesson 6, Keystones" */
const char *lesson_title(const Lesson *lesson, char text[WORDS_SIZE]);

/* "Lesson passed in 9 turns.", or "Lesson failed: you were hurt." */
const char *lesson_end_words(LessonVerdict verdict, const View *view, char text[WORDS_SIZE]);

#endif
