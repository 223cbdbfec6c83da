#include "play/practice.h"

#include "game/game.h"
#include "game/preview.h"
#include "review/way_out.h"
#include "ui/words/sentences.h"

#include <stdlib.h>

/* An answer that ends in peace begins in danger, though that may be from no monster. */
static bool has_just_left_answers_start(const Practice *practice) {
    const CommandList *answer = &practice->answer.commands;
    return answer->count > 0 && answer->items[answer->count - 1].type != COMMAND_DESCEND &&
           practice->played.count == practice->answer.from + 1;
}

static void watch_for_peace(Practice *practice, Events *events) {
    practice->in_danger |=
        has_just_left_answers_start(practice) || view_is_in_fight(practice->view);
    practice->got_out &= !practice->in_danger;
    if (!practice->in_danger || events->count == MAX_EVENTS || !game_is_at_peace(practice->game))
        return;
    practice->in_danger = false;
    practice->got_out = practice->played.count > practice->from;
    events->items[events->count++] = (Event){.type = EVENT_SAID,
                                             .at = practice->view->at,
                                             .tone = TONE_GOOD,
                                             .text = "Nothing hunts you. You are safe for now."};
}

Refusal practice_apply(Practice *practice, Command command, Events *events) {
    const View *view = practice->view;
    events->count = 0;
    if (practice->state != PRACTICE_GOING || command.type == COMMAND_ABANDON)
        return REFUSED_NOT_NOW;
    const bool leaves = command.type == COMMAND_DESCEND && preview_of(view, command).leaves;
    const Refusal refusal = leaves ? ACCEPTED : game_apply(practice->game, command, events);
    if (refusal != ACCEPTED)
        return refusal;
    LIST_PUSH(practice->played, command);
    if (practice->lesson) {
        practice->verdict = lesson_judge(practice->lesson, practice->game, leaves);
        practice->state = practice->verdict == LESSON_GOING ? PRACTICE_GOING : PRACTICE_JUDGED;
    } else if (leaves || view->phase == PHASE_DEAD) {
        practice->state = leaves ? PRACTICE_LEFT_LEVEL : PRACTICE_DIED;
    } else if (practice->tells_of_peace) {
        watch_for_peace(practice, events);
    }
    return ACCEPTED;
}

/* Plays from the timeline's start, which also gives the messages as they were. The commands may be
 * those that were played. */
static void replay(Practice *practice, const CommandList *commands, int32_t count) {
    game_copy(practice->game, practice->timeline.start);
    practice->played.count = practice->journal.added = 0;
    practice->state = PRACTICE_GOING;
    practice->verdict = LESSON_GOING;
    practice->in_danger = practice->got_out = false;
    Events events;
    for (int32_t i = 0; i < count; i++) {
        practice_apply(practice, commands->items[i], &events);
        tell_events(&practice->journal, practice->view, &events);
    }
}

Practice *practice_new(const char *label, const Timeline *timeline, int32_t from) {
    Practice *practice = memory_new(1, sizeof *practice);
    practice->label = label;
    practice->from = from;
    practice->game = game_clone(timeline->start);
    practice->view = game_view(practice->game);
    timeline_begin(&practice->timeline, timeline->start);
    commands_copy(&practice->timeline.commands, &timeline->commands, timeline->commands.count);
    practice_rewind(practice, PRACTICE_RETRY);
    return practice;
}

Practice *practice_of_lesson(const Lesson *lesson) {
    Timeline timeline = {.start = lesson_game(lesson)};
    Practice *practice = practice_new("Lesson", &timeline, 0);
    practice->lesson = lesson;
    timeline_free(&timeline);
    return practice;
}

void practice_set_answer(Practice *practice, const Branch *answer) {
    practice->answer.from = answer->from;
    commands_copy(&practice->answer.commands, &answer->commands, answer->commands.count);
}

void practice_free(Practice *practice) {
    if (!practice)
        return;
    timeline_free(&practice->timeline);
    game_free(practice->game);
    free(practice->answer.commands.items);
    free(practice->played.items);
    free(practice);
}

/* The place of the latest command that did more than note a destination, or -1. */
static int32_t latest_turn(const CommandList *played) {
    int32_t place = played->count - 1;
    while (place >= 0 && played->items[place].type == COMMAND_FOLLOW)
        place--;
    return place;
}

const char *practice_objection(const Practice *practice, PracticeRequest request) {
    if (request == PRACTICE_UNDO && latest_turn(&practice->played) < 0)
        return "There is no earlier turn to go back to.";
    if (request == PRACTICE_SHOW && practice->answer.commands.count == 0)
        return "No way out is known.";
    return NULL;
}

void practice_rewind(Practice *practice, PracticeRequest request) {
    practice->showing = request == PRACTICE_SHOW;
    if (request == PRACTICE_WHOLE_LEVEL)
        practice->from = 0;
    if (request == PRACTICE_UNDO)
        replay(practice, &practice->played, latest_turn(&practice->played));
    else
        replay(practice, &practice->timeline.commands,
               practice->showing ? practice->answer.from : practice->from);
}

bool practice_next_shown(const Practice *practice, Command *command) {
    const int32_t next = practice->played.count - practice->answer.from;
    if (!practice->showing || next >= practice->answer.commands.count)
        return false;
    *command = practice->answer.commands.items[next];
    return true;
}
