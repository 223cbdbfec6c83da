/* The lessons that are drawn in assets/lessons. docs/rooms.md gives their format. */
#ifndef GAME_LESSON_H
#define GAME_LESSON_H

#include "base/failure.h"
#include "game/drawn_level.h"
#include "game/view.h"

enum { MAX_LESSONS = 64 /* the record has a bit for each */ };
enum { LESSON_LINE_SIZE = 79, LESSON_TEXT_LINES = 3, LESSON_SYMBOLS = 128, MAX_LESSON_STEPS = 32 };

/* What must all be done to pass; what fails at once; and which deaths a lesson suits. */
typedef enum { PASS_STAIRS = 1, PASS_KILLS = 2, PASS_PRIZES = 4 } LessonAim;
typedef enum { FAIL_HURT = 1, FAIL_NOTICED = 2 } LessonLimit;
typedef enum { AFTER_MARKS = 1, AFTER_CROWD = 2, AFTER_ANY = 4 } LessonOccasion;

/* What a symbol of the drawing stands for. */
typedef struct {
    Kind kind, elite;
    Kind under; /* terrain, or the chest that holds it */
    bool hunting, prize;
} LessonPiece;

/* A line of plain play, to be given so many times. */
typedef struct {
    char text[LESSON_LINE_SIZE];
    int32_t times, line;
} LessonStep;

typedef struct {
    const char *path;
    int32_t number; /* from 1 */
    char name[LESSON_LINE_SIZE], goal[LESSON_LINE_SIZE];
    char text[LESSON_TEXT_LINES * LESSON_LINE_SIZE];
    uint32_t aims, limits, occasions;
    bool suits[KIND_COUNT]; /* a death by this */
    int32_t turns;          /* that are allowed */

    Kind trade, weapon, pack[PACK_SLOTS];
    int32_t uses;      /* of the trade skill */
    int32_t seep_pace; /* 0 for no Seep */
    LessonPiece legend[LESSON_SYMBOLS];
    Size size;
    char rows[DRAWN_HEIGHT][DRAWN_WIDTH + 1];

    int32_t step_count;
    LessonStep answer[MAX_LESSON_STEPS];
} Lesson;

int32_t lesson_count(void);

/* A built-in one, from 1; NULL if there is none with that number. */
const Lesson *lesson_numbered(int32_t number);

/* The one that best suits a death. `passed` has a bit for each lesson, from the lowest; those are
 * chosen only if no other suits it at all. */
const Lesson *lesson_for_death(const View *view, uint64_t passed);

/* A failure starts with the path and the line. The path must outlive the lesson. */
bool lesson_read(Lesson *lesson, const char *path, const char *text, Failure *failure);

/* The game at its first turn. Release it with game_free. */
Game *lesson_game(const Lesson *lesson);

typedef enum {
    LESSON_GOING,
    LESSON_PASSED,
    LESSON_DIED,
    LESSON_HURT,
    LESSON_NOTICED,
    LESSON_PRIZE_LOST,
    LESSON_LEFT_EARLY,
    LESSON_OUT_OF_TURNS,
    LESSON_VERDICTS
} LessonVerdict;

/* How the lesson stands after a command, which may have been to leave by the stairs. */
LessonVerdict lesson_judge(const Lesson *lesson, const Game *game, bool leaves);

#endif
