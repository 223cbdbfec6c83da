/* The built-in lessons, and which of them a death calls for. */
#include "game/lesson.h"

#include "base/memory.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *folder, *path;
    const uint8_t *text;
} FILES[] = {
#include "assets/lessons.h"
};

_Static_assert(COUNT_OF(FILES) <= MAX_LESSONS, "assets/lessons holds too many");

static Lesson lessons[COUNT_OF(FILES)];

static void read_lessons(void) {
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        Failure failure;
        if (!lesson_read(&lessons[i], FILES[i].path, (const char *)FILES[i].text, &failure)) {
            fprintf(stderr, "raydelve: %s\n", failure.text);
            exit(STATUS_FAILED);
        }
        lessons[i].number = i + 1;
    }
}

int32_t lesson_count(void) {
    return COUNT_OF(FILES);
}

const Lesson *lesson_numbered(int32_t number) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, read_lessons);
    return number >= 1 && number <= lesson_count() ? &lessons[number - 1] : NULL;
}

typedef enum { FIT_NONE, FIT_ANY, FIT_CROWD, FIT_MARKS, FIT_UNUSED_TRADE, FIT_CAUSE } Fit;

static Fit fit_of(const Lesson *lesson, const View *view) {
    if (lesson->suits[view->cause])
        return FIT_CAUSE;
    if (lesson->uses > 0 && lesson->trade == view->hero.trade && view->hero.verb_uses > 0)
        return FIT_UNUSED_TRADE;
    if ((lesson->occasions & AFTER_MARKS) && kind_info(view->cause)->heavy > 0)
        return FIT_MARKS;
    if ((lesson->occasions & AFTER_CROWD) && view->sighting_count > 1)
        return FIT_CROWD;
    return lesson->occasions & AFTER_ANY ? FIT_ANY : FIT_NONE;
}

const Lesson *lesson_for_death(const View *view, uint64_t passed) {
    int32_t best = 1, best_worth = 0;
    for (int32_t number = 1; number <= lesson_count(); number++, passed >>= 1) {
        const int32_t fit = (int32_t)fit_of(lesson_numbered(number), view);
        const int32_t worth = fit > FIT_NONE && !(passed & 1) ? fit + FIT_CAUSE : fit;
        best = worth > best_worth ? number : best;
        best_worth = max32(best_worth, worth);
    }
    return lesson_numbered(best);
}
