/* Lessons in plain play, and their answers, which are written as its lines. */
#ifndef UI_PLAIN_LESSONS_H
#define UI_PLAIN_LESSONS_H

#include "play/practice.h"

#include <stdio.h>

/* The practice of a lesson, which must outlive it. If its answer does not pass, that is a failure,
 * which names the file and the line. */
Practice *plain_open_lesson(const Lesson *lesson, Failure *failure);

/* A line each. */
void plain_list_lessons(FILE *out);

void plain_lesson_welcome(FILE *out, const Lesson *lesson);
void plain_lesson_ending(FILE *out, const Practice *practice);

#endif
