#include "ui/plain/loop.h"

#include "base/text.h"
#include "play/driver.h"
#include "ui/actions.h"
#include "ui/plain.h"
#include "ui/plain/ending.h"
#include "ui/plain/lessons.h"
#include "ui/plain/record.h"
#include "ui/words/descriptions.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Room to see that a line is too long. */
enum { LINE_SIZE = PLAIN_LINE_BYTES + 2 };

typedef struct {
    char *text;
    size_t length;
} Buffer;

typedef struct {
    Play *play;
    bool (*should_stop)(void);
    const Buffer *buffer;
    FILE *out; /* holds each answer until its turn has been saved */
    Driver driver;
    LastReport reported;
    int32_t lines_said, repeats_said; /* how far the journal has been printed */
    bool abandoning;                  /* the player has been asked, and has yet to answer */
    bool ending_told;
} PlainPlay;

static void say_line(FILE *out, const char *text, int32_t times) {
    fprintf(out, times > 1 ? "%s (%d times)\n" : "%s\n", text, times);
}

static void say_latest(const PlainPlay *plain, int32_t count) {
    const Journal *journal = plain->play->journal;
    for (int32_t i = max32(0, journal_count(journal) - count); i < journal_count(journal); i++)
        say_line(plain->out, journal_line(journal, i)->text, journal_line(journal, i)->repeats);
}

static void mark_all_said(PlainPlay *plain) {
    const Journal *journal = plain->play->journal;
    const int32_t count = journal_count(journal);
    plain->lines_said = journal->added;
    plain->repeats_said = count > 0 ? journal_line(journal, count - 1)->repeats : 0;
}

/* The line said last may have been repeated since. Returns whether there was any news. */
static bool say_news(PlainPlay *plain) {
    const Journal *journal = plain->play->journal;
    const int32_t fresh = journal->added - plain->lines_said;
    const int32_t last_said = journal_count(journal) - fresh - 1;
    const JournalLine *line = last_said >= 0 ? journal_line(journal, last_said) : NULL;
    const int32_t repeats = line ? line->repeats - plain->repeats_said : 0;
    if (repeats > 0)
        say_line(plain->out, line->text, repeats);
    say_latest(plain, fresh);
    mark_all_said(plain);
    return fresh + repeats > 0;
}

static void report(PlainPlay *plain) {
    if (play_is_over(plain->play))
        plain_ending(plain->out, plain->play, !plain->ending_told);
    else
        plain_report(plain->out, plain->play->view, &plain->reported);
    plain->ending_told = play_is_over(plain->play);
}

/* For a game that does not follow from what has been said so far. */
static void start_afresh(PlainPlay *plain) {
    Play *play = plain->play;
    driver_free(&plain->driver);
    *plain = (PlainPlay){.play = play,
                         .should_stop = plain->should_stop,
                         .buffer = plain->buffer,
                         .out = plain->out,
                         .driver = driver_new(play->journal)};
    plain->driver.teacher.taught = play_taught(play);
    mark_all_said(plain);
}

static void greet(PlainPlay *plain) {
    Play *play = plain->play;
    start_afresh(plain);
    if (play->practice && play->practice->lesson)
        plain_lesson_welcome(plain->out, play->practice->lesson);
    else if (play->practice)
        plain_practice_welcome(plain->out, play->practice);
    else
        fprintf(plain->out, "%s Type help for the commands.\n",
                play_was_resumed(play) ? "Welcome back." : "Welcome to raydelve.");
    if (play->run && !play->practice && !play_was_resumed(play) &&
        play->progress.record.totals.all.runs == 0)
        fputs("Type lessons for small puzzles that each teach one trick.\n", plain->out);
    driver_tell(&plain->driver, play->view, ACCEPTED, &play->events);
    say_news(plain);
    report(plain);
}

static bool apply(PlainPlay *plain, Command command) {
    Play *play = plain->play;
    const Refusal refusal = play_apply(play, command);
    driver_tell(&plain->driver, play->view, refusal, &play->events);
    if (refusal == ACCEPTED)
        play_record(play);
    else
        say_news(plain);
    return refusal == ACCEPTED;
}

static void execute_command(PlainPlay *plain, Command command) {
    const View *view = plain->play->view;
    const Point from = view->at;
    if (!apply(plain, command))
        return;
    /* Silence would leave a listener in doubt. */
    if (command.type == COMMAND_WAIT)
        fputs("You wait.\n", plain->out);
    if (!say_news(plain) && command.type == COMMAND_MOVE && !point_equal(from, view->at))
        fprintf(plain->out, "You step %s.\n", direction_name(command.direction));
    else if (command.type == COMMAND_REVEAL)
        fputs("You know the level.\n", plain->out);
    report(plain);
}

static void execute_guarded(PlainPlay *plain, Command command) {
    const View *view = plain->play->view;
    char words[JOURNAL_TEXT_SIZE];
    const Warning warning = guard_check(&plain->driver.guard, view, command);
    if (warning.type)
        fprintf(plain->out, "%s Type yes%s to go ahead.\n", warning_words(warning, words),
                warning.type == WARNING_DEADLY ? "" : ", or the same again,");
    else
        execute_command(plain, command);
}

static void execute_auto(PlainPlay *plain, AutoGoal goal) {
    const View *view = plain->play->view;
    const int32_t first_turn = view->turn;
    const Point from = view->at;
    Driver *driver = &plain->driver;
    Command command;
    for (bool acts = driver_start(driver, view, goal, &command); acts && apply(plain, command);) {
        say_news(plain);
        acts = driver->running && !plain->should_stop() && driver_step(driver, view, &command);
    }
    if (!point_equal(from, view->at))
        plain_journey(plain->out, view, from, view->turn - first_turn);

    say_news(plain);
    report(plain);
}

/* Doors keep their numbers when a turn is taken back. */
static void tell_of_undoing(PlainPlay *plain) {
    const DoorNumbers numbers = plain->reported.numbers;
    start_afresh(plain);
    plain->reported.numbers = numbers;
    fprintf(plain->out, "Back at turn %d.\n", plain->play->view->turn);
    report(plain);
}

static void execute_practice(PlainPlay *plain, PracticeRequest request) {
    Play *play = plain->play;
    const bool begins = !play->practice;
    if (begins && play_review(play))
        review_wait(play->review);
    const char *objection = play_practise(play, request);
    if (objection) {
        fprintf(plain->out, "%s\n", objection);
    } else if (request == PRACTICE_UNDO) {
        tell_of_undoing(plain);
    } else if (request == PRACTICE_SHOW) {
        (begins ? greet : tell_of_undoing)(plain);
        plain_answer(plain->out, play->practice);
        play->practice->showing = false; /* the player types it */
    } else if (request != PRACTICE_LEAVE) {
        greet(plain);
    } else if (play->view) {
        start_afresh(plain);
        plain->ending_told = true;
        report(plain);
    }
}

static void list_lessons(const PlainPlay *plain) {
    plain_list_lessons(plain->out);
    fputs("Type lesson and a number to play one.\n", plain->out);
}

static void execute_lesson(PlainPlay *plain, Order order) {
    const Practice *practice = plain->play->practice;
    if (order.type == ORDER_NEXT_LESSON && practice && practice->lesson)
        order.count = practice->lesson->number + 1;
    const NextGame next = {.type = NEXT_LESSON, .lesson = order.count};
    Failure failure;
    if (!lesson_numbered(order.count))
        list_lessons(plain);
    else if (play_switch(plain->play, next, &failure))
        greet(plain);
    else
        fprintf(plain->out, "%s\n", failure.text);
}

static void ask_about_abandoning(PlainPlay *plain) {
    fputs("Abandon this run for good? Type yes or no.\n", plain->out);
    plain->abandoning = true;
}

static void answer(PlainPlay *plain, Order order) {
    const View *view = plain->play->view;
    switch (order.type) {
    case ORDER_LOOK:
        if (point_equal(order.target, NOWHERE))
            plain_look(plain->out, view, &plain->reported);
        else
            plain_look_at(plain->out, view, order.target);
        break;
    case ORDER_ABOUT:
        plain_about(plain->out, view, order.kind);
        break;
    case ORDER_LEGEND:
        plain_legend(plain->out, order.entry);
        break;
    case ORDER_AIM:
        plain_aim(plain->out, view, order.kind, order.command);
        break;
    case ORDER_DIG_SITES:
        plain_dig_sites(plain->out, view, order.command.slot);
        break;
    case ORDER_KNOWN:
        plain_known(plain->out, view);
        break;
    case ORDER_PRIZES:
        plain_prizes(plain->out, view);
        break;
    case ORDER_LORE:
        plain_lore(plain->out, view, order.target);
        break;
    case ORDER_BUILD:
        plain_build(plain->out, view);
        break;
    case ORDER_MAP:
        plain_map(plain->out, view);
        break;
    case ORDER_STATUS:
        plain_status(plain->out, view);
        break;
    case ORDER_PACK:
        plain_pack(plain->out, view);
        break;
    case ORDER_MESSAGES:
        say_latest(plain, order.count);
        break;
    case ORDER_RECORD:
        plain_record(plain->out, &plain->play->progress, (RecordPart)order.entry);
        if (order.entry == PART_RUNS)
            fputs("Type record feats, monsters, items or relics for the rest.\n", plain->out);
        break;
    case ORDER_HELP:
        plain_help(plain->out);
        break;
    case ORDER_REVIEW:
        plain_review(plain->out, plain->play);
        break;
    case ORDER_NEW_RUN:
    case ORDER_SAME_SEED:
        fputs(plain->play->practice
                  ? "Type leave first, to end the practice.\n"
                  : "This run is not over. Type abandon first, or quit to keep it.\n",
              plain->out);
        break;
    default:
        fputs("Nothing was asked.\n", plain->out);
    }
}

/* During a relic choice, or after the end, any other action gets the question again. */
static bool is_untimely(const Play *play, Order order) {
    const bool acts = order.type == ORDER_COMMAND || order.type == ORDER_AUTO;
    const bool chooses = order.type == ORDER_COMMAND && order.command.type == COMMAND_CHOOSE;
    return (acts && !chooses && play->view->phase != PHASE_PLAYING) ||
           ((acts || order.type == ORDER_ABANDON) && play_is_over(play));
}

static void execute(PlainPlay *plain, Order order) {
    const View *view = plain->play->view;
    const bool abandons = order.type == ORDER_ABANDON;
    if (order.type == ORDER_PRACTICE || (abandons && plain->play->practice)) {
        execute_practice(plain, abandons ? PRACTICE_LEAVE : order.practice);
    } else if (order.type == ORDER_LESSON || order.type == ORDER_NEXT_LESSON) {
        execute_lesson(plain, order);
    } else if (is_untimely(plain->play, order)) {
        report(plain);
    } else if (order.previewed) {
        plain_preview_order(plain->out, view, plain->driver.action, order);
    } else if (order.type == ORDER_COMMAND) {
        execute_guarded(plain, order.command);
    } else if (order.type == ORDER_AUTO && order.goal.type == AUTO_STAIRS &&
               auto_needs_stair_chosen(view)) {
        plain_stair_signs(plain->out, view);
    } else if (order.type == ORDER_AUTO) {
        execute_auto(plain, order.goal);
    } else if (order.type == ORDER_ABANDON) {
        ask_about_abandoning(plain);
    } else if (order.type == ORDER_YES && guard_release(&plain->driver.guard, &order.command)) {
        execute_command(plain, order.command);
    } else if (order.type == ORDER_NO && guard_dismiss(&plain->driver.guard)) {
        fputs("You stay where you are.\n", plain->out);
    } else {
        answer(plain, order);
        if (order.type == ORDER_LOOK && play_is_over(plain->play))
            report(plain);
    }
}

static void start_another_run(PlainPlay *plain, Order order) {
    const View *view = game_view(plain->play->game);
    const bool same_seed = order.type == ORDER_SAME_SEED;
    if (order.start.rank == OFFERED_RANK)
        order.start.rank =
            same_seed ? view->hero.rank : progress_next_start(&plain->play->progress, view).rank;
    const NextGame next = {
        .type = same_seed ? NEXT_SEED : NEXT_NEW_RUN, .seed = view->seed, .start = order.start};
    Failure failure;
    char text[WORDS_SIZE] = "";
    if (play_switch(plain->play, next, &failure)) {
        greet(plain);
        return;
    }
    start_afresh(plain);
    add_sentence(text, "%s", failure.text);
    fprintf(plain->out, "%s\n", text);
}

static void settle_abandoning(PlainPlay *plain, bool confirmed) {
    plain->abandoning = false;
    if (confirmed)
        execute_command(plain, (Command){.type = COMMAND_ABANDON});
    else
        fputs("The run goes on.\n", plain->out);
}

/* Keeps the start of a line that is too long. Returns false at the end of input. */
static bool read_line(char line[LINE_SIZE]) {
    size_t length = 0;
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (byte != '\0' && length < LINE_SIZE - 1)
            line[length++] = (char)byte;
    line[length] = '\0';
    text_make_spaces_plain(line);
    return byte != EOF || length > 0;
}

/* In this order, nothing that the player has read can be lost. */
static void save_and_print(const PlainPlay *plain, bool prompts, FILE *output) {
    play_save(plain->play);
    for (const char *notice; (notice = play_take_notice(plain->play)) != NULL;)
        fprintf(plain->out, "%s\n", notice);
    if (play_unsaved(plain->play))
        fprintf(plain->out, "%s\n", play_unsaved(plain->play));
    fputs(prompts ? "> " : "", plain->out);
    fflush(plain->out);
    fwrite(plain->buffer->text, 1, plain->buffer->length, output);
    fflush(output);
    rewind(plain->out);
}

static void read_commands(PlainPlay *plain, FILE *output) {
    const bool prompts = isatty(STDIN_FILENO);
    if (plain->play->options.lists_lessons)
        list_lessons(plain);
    for (greet(plain);;) {
        save_and_print(plain, prompts, output);
        char line[LINE_SIZE];
        if (!plain->play->view || ferror(output) || plain->should_stop() || !read_line(line) ||
            plain->should_stop()) {
            fputs(prompts ? "\n" : "", output);
            return;
        }
        Order order;
        Failure mistake;
        const bool understood =
            plain_parse(plain->play->view, &plain->reported.numbers, line, &order, &mistake);
        if (understood && order.type == ORDER_QUIT)
            return;
        if (understood && order.type == ORDER_NOTHING)
            continue;
        guard_note_key(&plain->driver.guard, NO_KEY);
        if (plain->abandoning && understood && order.previewed) {
            execute(plain, order);
            ask_about_abandoning(plain);
        } else if (plain->abandoning) {
            settle_abandoning(plain, understood && order.type == ORDER_YES);
        } else if (!understood) {
            fprintf(plain->out, "%s\n", mistake.text);
        } else if ((order.type == ORDER_NEW_RUN || order.type == ORDER_SAME_SEED) &&
                   plain->play->game && phase_is_over(game_view(plain->play->game)->phase)) {
            start_another_run(plain, order);
        } else {
            execute(plain, order);
        }
    }
}

bool plain_loop(Play *play, FILE *output, bool (*should_stop)(void), Failure *failure) {
    Buffer buffer = {0};
    PlainPlay plain = {.play = play,
                       .should_stop = should_stop,
                       .buffer = &buffer,
                       .out = open_memstream(&buffer.text, &buffer.length)};
    if (!plain.out)
        return fail(failure, "out of memory; close other programs");
    read_commands(&plain, output);
    driver_free(&plain.driver);
    fclose(plain.out);
    free(buffer.text);
    return true;
}
