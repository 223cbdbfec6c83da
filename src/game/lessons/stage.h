#ifndef GAME_LESSONS_STAGE_H
#define GAME_LESSONS_STAGE_H

#include "game/lesson.h"

/* Turns the lesson's drawing into a level. Returns NULL, or what is wrong at `*where`. */
const char *lesson_draw(const Lesson *lesson, DrawnLevel *drawn, Point *where);

#endif
