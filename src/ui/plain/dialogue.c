#include "ui/plain/dialogue.h"

#include "ui/actions.h"
#include "ui/plain/ending.h"
#include "ui/plain/lessons.h"
#include "ui/plain/record.h"
#include "ui/words/descriptions.h"

static void say_line(FILE *out, const char *text, int32_t times) {
    fprintf(out, times > 1 ? "%s (%d times)\n" : "%s\n", text, times);
}

static void say_latest(const Dialogue *dialogue, int32_t count) {
    const Journal *journal = dialogue->play->journal;
    for (int32_t i = max32(0, journal_count(journal) - count); i < journal_count(journal); i++)
        say_line(dialogue->out, journal_line(journal, i)->text, journal_line(journal, i)->repeats);
}

static void mark_all_said(Dialogue *dialogue) {
    const Journal *journal = dialogue->play->journal;
    const int32_t count = journal_count(journal);
    dialogue->lines_said = journal->added;
    dialogue->repeats_said = count > 0 ? journal_line(journal, count - 1)->repeats : 0;
}

/* The line said last may have been repeated since. Returns whether there was any news. */
static bool say_news(Dialogue *dialogue) {
    const Journal *journal = dialogue->play->journal;
    const int32_t fresh = journal->added - dialogue->lines_said;
    const int32_t last_said = journal_count(journal) - fresh - 1;
    const JournalLine *line = last_said >= 0 ? journal_line(journal, last_said) : NULL;
    const int32_t repeats = line ? line->repeats - dialogue->repeats_said : 0;
    if (repeats > 0)
        say_line(dialogue->out, line->text, repeats);
    say_latest(dialogue, fresh);
    mark_all_said(dialogue);
    return fresh + repeats > 0;
}

static void report(Dialogue *dialogue) {
    if (play_is_over(dialogue->play))
        plain_ending(dialogue->out, dialogue->play, !dialogue->ending_told);
    else
        plain_report(dialogue->out, dialogue->play->view, &dialogue->reported);
    dialogue->ending_told = play_is_over(dialogue->play);
}

/* For a game that does not follow from what has been said so far. */
static void start_afresh(Dialogue *dialogue) {
    Play *play = dialogue->play;
    driver_free(&dialogue->driver);
    *dialogue = (Dialogue){.play = play,
                           .should_stop = dialogue->should_stop,
                           .out = dialogue->out,
                           .driver = driver_new(play->journal)};
    dialogue->driver.teacher.taught = play_taught(play);
    dialogue->reported.in_lesson = play->practice && play->practice->lesson;
    mark_all_said(dialogue);
}

static void greet(Dialogue *dialogue) {
    Play *play = dialogue->play;
    start_afresh(dialogue);
    if (play->practice && play->practice->lesson)
        plain_lesson_welcome(dialogue->out, play->practice->lesson);
    else if (play->practice)
        plain_practice_welcome(dialogue->out, play->practice);
    else
        fprintf(dialogue->out, "%s Type help for the commands.\n",
                play_was_resumed(play) ? "Welcome back." : "Welcome to raydelve.");
    if (play->run && !play->practice && !play_was_resumed(play) &&
        play->progress.record.totals.all.runs == 0)
        fputs("Type lessons for small puzzles that each teach one trick.\n", dialogue->out);
    driver_tell(&dialogue->driver, play->view, ACCEPTED, &play->events);
    say_news(dialogue);
    report(dialogue);
}

static bool apply(Dialogue *dialogue, Command command) {
    Play *play = dialogue->play;
    const Refusal refusal = play_apply(play, command);
    driver_tell(&dialogue->driver, play->view, refusal, &play->events);
    if (refusal == ACCEPTED)
        play_record(play);
    else
        say_news(dialogue);
    return refusal == ACCEPTED;
}

static void execute_command(Dialogue *dialogue, Command command) {
    const View *view = dialogue->play->view;
    const Point from = view->at;
    if (!apply(dialogue, command))
        return;
    /* Silence would leave a listener in doubt. */
    if (command.type == COMMAND_WAIT)
        fputs("You wait.\n", dialogue->out);
    if (!say_news(dialogue) && command.type == COMMAND_MOVE && !point_equal(from, view->at))
        fprintf(dialogue->out, "You step %s.\n", direction_name(command.direction));
    else if (command.type == COMMAND_REVEAL)
        fputs("You know the level.\n", dialogue->out);
    report(dialogue);
}

static void execute_guarded(Dialogue *dialogue, Command command) {
    const View *view = dialogue->play->view;
    char words[JOURNAL_TEXT_SIZE];
    const Warning warning = guard_check(&dialogue->driver.guard, view, command);
    if (warning.type)
        fprintf(dialogue->out, "%s Type yes%s to go ahead.\n", warning_words(warning, words),
                warning.type == WARNING_DEADLY ? "" : ", or the same again,");
    else
        execute_command(dialogue, command);
}

static void execute_auto(Dialogue *dialogue, AutoGoal goal) {
    const View *view = dialogue->play->view;
    const int32_t first_turn = view->turn;
    const Point from = view->at;
    Driver *driver = &dialogue->driver;
    Command command;
    for (bool acts = driver_start(driver, view, goal, &command);
         acts && apply(dialogue, command);) {
        say_news(dialogue);
        acts = driver->running && !dialogue->should_stop() && driver_step(driver, view, &command);
    }
    if (!point_equal(from, view->at))
        plain_journey(dialogue->out, view, from, view->turn - first_turn);

    say_news(dialogue);
    report(dialogue);
}

/* Doors keep their numbers when a turn is taken back. */
static void tell_of_undoing(Dialogue *dialogue) {
    const DoorNumbers numbers = dialogue->reported.numbers;
    start_afresh(dialogue);
    dialogue->reported.numbers = numbers;
    fprintf(dialogue->out, "Back at turn %d.\n", dialogue->play->view->turn);
    report(dialogue);
}

static void execute_practice(Dialogue *dialogue, PracticeRequest request) {
    Play *play = dialogue->play;
    const bool begins = !play->practice;
    if (begins && play_review(play))
        review_wait(play->review);
    const char *objection = play_practise(play, request);
    if (objection) {
        fprintf(dialogue->out, "%s\n", objection);
    } else if (request == PRACTICE_UNDO) {
        tell_of_undoing(dialogue);
    } else if (request == PRACTICE_SHOW) {
        (begins ? greet : tell_of_undoing)(dialogue);
        plain_answer(dialogue->out, play->practice);
        play->practice->showing = false; /* the player types it */
    } else if (request != PRACTICE_LEAVE) {
        greet(dialogue);
    } else if (play->view) {
        start_afresh(dialogue);
        dialogue->ending_told = true;
        report(dialogue);
    }
}

static void list_lessons(const Dialogue *dialogue) {
    plain_list_lessons(dialogue->out);
    fputs("Type lesson and a number to play one.\n", dialogue->out);
}

static void execute_lesson(Dialogue *dialogue, Order order) {
    const Practice *practice = dialogue->play->practice;
    if (order.type == ORDER_NEXT_LESSON && practice && practice->lesson)
        order.count = practice->lesson->number + 1;
    const NextGame next = {.type = NEXT_LESSON, .lesson = order.count};
    Failure failure;
    if (!lesson_numbered(order.count))
        list_lessons(dialogue);
    else if (play_switch(dialogue->play, next, &failure))
        greet(dialogue);
    else
        fprintf(dialogue->out, "%s\n", failure.text);
}

static void ask_about_abandoning(Dialogue *dialogue) {
    fputs("Abandon this run for good? Type yes or no.\n", dialogue->out);
    dialogue->abandoning = true;
}

static void answer(Dialogue *dialogue, Order order) {
    const View *view = dialogue->play->view;
    switch (order.type) {
    case ORDER_LOOK:
        if (point_equal(order.target, NOWHERE))
            plain_look(dialogue->out, view, &dialogue->reported);
        else
            plain_look_at(dialogue->out, view, order.target);
        break;
    case ORDER_ABOUT:
        plain_about(dialogue->out, view, order.kind);
        break;
    case ORDER_LEGEND:
        plain_legend(dialogue->out, order.entry);
        break;
    case ORDER_AIM:
        plain_aim(dialogue->out, view, order.kind, order.command);
        break;
    case ORDER_DIG_SITES:
        plain_dig_sites(dialogue->out, view, order.command.slot);
        break;
    case ORDER_KNOWN:
        plain_known(dialogue->out, view);
        break;
    case ORDER_PRIZES:
        plain_prizes(dialogue->out, view);
        break;
    case ORDER_LORE:
        plain_lore(dialogue->out, view, order.target);
        break;
    case ORDER_BUILD:
        plain_build(dialogue->out, view);
        break;
    case ORDER_MAP:
        plain_map(dialogue->out, view);
        break;
    case ORDER_STATUS:
        plain_status(dialogue->out, view, dialogue->reported.in_lesson);
        break;
    case ORDER_PACK:
        plain_pack(dialogue->out, view);
        break;
    case ORDER_MESSAGES:
        say_latest(dialogue, order.count);
        break;
    case ORDER_RECORD:
        plain_record(dialogue->out, &dialogue->play->progress, (RecordPart)order.entry);
        if (order.entry == PART_RUNS)
            fputs("Type record feats, monsters, items or relics for the rest.\n", dialogue->out);
        break;
    case ORDER_HELP:
        plain_help(dialogue->out);
        break;
    case ORDER_REVIEW:
        plain_review(dialogue->out, dialogue->play);
        break;
    case ORDER_NEW_RUN:
    case ORDER_SAME_SEED:
        fputs(dialogue->play->practice
                  ? "Type leave first, to end the practice.\n"
                  : "This run is not over. Type abandon first, or quit to keep it.\n",
              dialogue->out);
        break;
    default:
        fputs("Nothing was asked.\n", dialogue->out);
    }
}

/* During a relic choice, or after the end, any other action gets the question again. */
static bool is_untimely(const Play *play, Order order) {
    const bool acts = order.type == ORDER_COMMAND || order.type == ORDER_AUTO;
    const bool chooses = order.type == ORDER_COMMAND && order.command.type == COMMAND_CHOOSE;
    return (acts && !chooses && play->view->phase != PHASE_PLAYING) ||
           ((acts || order.type == ORDER_ABANDON) && play_is_over(play));
}

static void execute(Dialogue *dialogue, Order order) {
    const View *view = dialogue->play->view;
    const bool abandons = order.type == ORDER_ABANDON;
    if (order.type == ORDER_PRACTICE || (abandons && dialogue->play->practice)) {
        execute_practice(dialogue, abandons ? PRACTICE_LEAVE : order.practice);
    } else if (order.type == ORDER_LESSON || order.type == ORDER_NEXT_LESSON) {
        execute_lesson(dialogue, order);
    } else if (is_untimely(dialogue->play, order)) {
        report(dialogue);
    } else if (order.previewed) {
        plain_preview_order(dialogue->out, view, dialogue->driver.action, order);
    } else if (order.type == ORDER_COMMAND) {
        execute_guarded(dialogue, order.command);
    } else if (order.type == ORDER_AUTO && order.goal.type == AUTO_STAIRS &&
               auto_needs_stair_chosen(view)) {
        plain_stair_signs(dialogue->out, view);
    } else if (order.type == ORDER_AUTO) {
        execute_auto(dialogue, order.goal);
    } else if (order.type == ORDER_ABANDON) {
        ask_about_abandoning(dialogue);
    } else if (order.type == ORDER_YES && guard_release(&dialogue->driver.guard, &order.command)) {
        execute_command(dialogue, order.command);
    } else if (order.type == ORDER_NO && guard_dismiss(&dialogue->driver.guard)) {
        fputs("You stay where you are.\n", dialogue->out);
    } else {
        answer(dialogue, order);
        if (order.type == ORDER_LOOK && play_is_over(dialogue->play))
            report(dialogue);
    }
}

static void start_another_run(Dialogue *dialogue, Order order) {
    const View *view = game_view(dialogue->play->game);
    const bool same_seed = order.type == ORDER_SAME_SEED;
    if (order.start.rank == OFFERED_RANK)
        order.start.rank =
            same_seed ? view->hero.rank : progress_next_start(&dialogue->play->progress, view).rank;
    const NextGame next = {
        .type = same_seed ? NEXT_SEED : NEXT_NEW_RUN, .seed = view->seed, .start = order.start};
    Failure failure;
    char text[WORDS_SIZE] = "";
    if (play_switch(dialogue->play, next, &failure)) {
        greet(dialogue);
        return;
    }
    start_afresh(dialogue);
    add_sentence(text, "%s", failure.text);
    fprintf(dialogue->out, "%s\n", text);
}

static void settle_abandoning(Dialogue *dialogue, bool confirmed) {
    dialogue->abandoning = false;
    if (confirmed)
        execute_command(dialogue, (Command){.type = COMMAND_ABANDON});
    else
        fputs("The run goes on.\n", dialogue->out);
}

void dialogue_begin(Dialogue *dialogue) {
    if (dialogue->play->options.lists_lessons)
        list_lessons(dialogue);
    greet(dialogue);
}

bool dialogue_hear(Dialogue *dialogue, const char *line) {
    Order order;
    Failure mistake;
    const bool understood =
        plain_parse(dialogue->play->view, &dialogue->reported.numbers, line, &order, &mistake);
    if (understood && order.type == ORDER_QUIT)
        return false;
    if (understood && order.type == ORDER_NOTHING)
        return true;
    guard_note_key(&dialogue->driver.guard, NO_KEY);
    if (dialogue->abandoning && understood && order.previewed) {
        execute(dialogue, order);
        ask_about_abandoning(dialogue);
    } else if (dialogue->abandoning) {
        settle_abandoning(dialogue, understood && order.type == ORDER_YES);
    } else if (!understood) {
        fprintf(dialogue->out, "%s\n", mistake.text);
    } else if ((order.type == ORDER_NEW_RUN || order.type == ORDER_SAME_SEED) &&
               dialogue->play->game && phase_is_over(game_view(dialogue->play->game)->phase)) {
        start_another_run(dialogue, order);
    } else {
        execute(dialogue, order);
    }
    return true;
}

void dialogue_free(Dialogue *dialogue) {
    driver_free(&dialogue->driver);
}
