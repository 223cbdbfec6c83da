#include "ui/plain/lessons.h"

#include "ui/plain.h"
#include "ui/words/lessons.h"

/* An automatic action gives one turn's command, or none if it has nothing to do. */
static bool play_line(Practice *practice, AutoAction *action, const char *line, Failure *failure) {
    Order order;
    Events events;
    if (!plain_parse(practice->view, &(DoorNumbers){0}, line, &order, failure))
        return false;
    if (order.previewed || (order.type != ORDER_COMMAND && order.type != ORDER_AUTO))
        return fail(failure, "That takes no turn.");
    if (order.type == ORDER_AUTO) {
        auto_start(action, practice->view, order.goal);
        if (auto_next(action, practice->view, &order.command) != STOP_NONE)
            return true;
    }
    return practice_apply(practice, order.command, &events) == ACCEPTED ||
           fail(failure, "The rules refuse it.");
}

static bool play_answer(Practice *practice, AutoAction *action, Failure *failure) {
    const Lesson *lesson = practice->lesson;
    const LessonStep *step = lesson->answer;
    for (int32_t i = 0; i < lesson->step_count && practice->state == PRACTICE_GOING; i++) {
        step = &lesson->answer[i];
        Failure mistake;
        for (int32_t time = 0; time < step->times && practice->state == PRACTICE_GOING; time++)
            if (!play_line(practice, action, step->text, &mistake))
                return fail(failure, "%s:%d: the answer stops at \"%s\". %s", lesson->path,
                            step->line, step->text, mistake.text);
    }
    char text[WORDS_SIZE] = "The goal is not met.";
    if (practice->verdict != LESSON_GOING)
        lesson_end_words(practice->verdict, practice->view, text);
    return practice->verdict == LESSON_PASSED ||
           fail(failure, "%s:%d: the answer has not passed after \"%s\". %s", lesson->path,
                step->line, step->text, text);
}

Practice *plain_open_lesson(const Lesson *lesson, Failure *failure) {
    Practice *practice = practice_of_lesson(lesson);
    AutoAction *action = auto_new();
    const bool passes = play_answer(practice, action, failure);
    auto_free(action);
    if (!passes) {
        practice_free(practice);
        return NULL;
    }
    practice_set_answer(practice, &(Branch){0, practice->played});
    practice_rewind(practice, PRACTICE_RETRY);
    return practice;
}

void plain_list_lessons(FILE *out) {
    for (int32_t number = 1; number <= lesson_count(); number++)
        fprintf(out, "%d. %s: %s\n", number, lesson_numbered(number)->name,
                lesson_numbered(number)->goal);
}

void plain_lesson_welcome(FILE *out, const Lesson *lesson) {
    fprintf(out,
            "Lesson %d of %d: %s. You have %d turns.\nGoal: %s\n%s\n"
            "Type undo to take a turn back, retry to begin again, answer to hear how, help for the "
            "commands, or leave.\n",
            lesson->number, lesson_count(), lesson->name, lesson->turns, lesson->goal,
            lesson->text);
}

void plain_lesson_ending(FILE *out, const Practice *practice) {
    const Lesson *next = lesson_numbered(practice->lesson->number + 1);
    char text[WORDS_SIZE];
    fprintf(out, "%s\n", lesson_end_words(practice->verdict, practice->view, text));
    if (practice->verdict != LESSON_PASSED)
        fputs("Type undo, retry, answer or leave.\n", out);
    else if (next)
        fprintf(out, "Type next for %s; or retry, or leave.\n", lesson_title(next, text));
    else
        fputs("That was the last. Type lessons for the list, or leave.\n", out);
}
