/* --plain: the game loop for lines of text. Report, save, read a line, obey it. */
#include "ui/plain.h"
#include "base/text.h"
#include "cli/output.h"
#include "cli/play.h"
#include "play/driver.h"
#include "term/stops.h"
#include "ui/actions.h"
#include "ui/sentences.h"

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
    const Buffer *buffer;
    FILE *out; /* holds each answer until its turn has been saved */
    Driver driver;
    Told told;
    int32_t lines_said, repeats_said; /* how far the journal has been printed */
    bool abandoning;                  /* the player has been asked, and has yet to answer */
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

static void greet(PlainPlay *plain) {
    Play *play = plain->play;
    driver_free(&plain->driver);
    *plain = (PlainPlay){.play = play,
                         .buffer = plain->buffer,
                         .out = plain->out,
                         .driver = driver_new(play->journal)};
    mark_all_said(plain);
    fprintf(plain->out, "%s Type help for the commands.\n",
            play_was_resumed(play) ? "Welcome back." : "Welcome to raydelve.");
    driver_tell(&plain->driver, play->view, ACCEPTED, &play->events);
    say_news(plain);
    plain_report(plain->out, play->view, &plain->told);
}

static bool apply(PlainPlay *plain, Command command) {
    Play *play = plain->play;
    const Refusal refusal = game_apply(play->game, command, &play->events);
    driver_tell(&plain->driver, play->view, refusal, &play->events);
    if (refusal == ACCEPTED)
        play_record(play);
    else
        say_news(plain);
    return refusal == ACCEPTED;
}

static void obey_command(PlainPlay *plain, Command command) {
    const View *view = plain->play->view;
    const Point from = view->at;
    if (!apply(plain, command))
        return;
    /* Silence would leave a listener in doubt. */
    if (!say_news(plain) && command.type == COMMAND_MOVE && !point_equal(from, view->at))
        fprintf(plain->out, "You step %s.\n", direction_name(command.direction));
    else if (command.type == COMMAND_WAIT || command.type == COMMAND_REVEAL)
        fputs(command.type == COMMAND_WAIT ? "You wait.\n" : "You know the level.\n", plain->out);
    plain_report(plain->out, view, &plain->told);
}

static void obey_unless_rash(PlainPlay *plain, Command command) {
    const View *view = plain->play->view;
    char words[JOURNAL_TEXT_SIZE];
    const Warning warning = guard_check(&plain->driver.guard, view, command);
    if (warning.type)
        fprintf(plain->out, "%s Type yes, or the same again, to go ahead.\n",
                warning_words(view, warning, words));
    else
        obey_command(plain, command);
}

static void obey_auto(PlainPlay *plain, AutoGoal goal) {
    const View *view = plain->play->view;
    const int32_t first_turn = view->turn;
    const Point from = view->at;
    Driver *driver = &plain->driver;
    Command command;
    for (bool acts = driver_start(driver, view, goal, &command); acts && apply(plain, command);) {
        say_news(plain);
        acts = driver->running && !stop_is_asked() && driver_step(driver, view, &command);
    }
    if (!point_equal(from, view->at))
        plain_journey(plain->out, view, from, view->turn - first_turn);

    say_news(plain);
    plain_report(plain->out, view, &plain->told);
}

static void answer(PlainPlay *plain, Order order) {
    const View *view = plain->play->view;
    switch (order.type) {
    case ORDER_LOOK:
        if (point_equal(order.target, NOWHERE))
            plain_look(plain->out, view, &plain->told);
        else
            plain_look_at(plain->out, view, order.target);
        break;
    case ORDER_ABOUT:
        plain_about(plain->out, order.kind);
        break;
    case ORDER_LEGEND:
        plain_legend(plain->out, order.entry);
        break;
    case ORDER_AIM:
        plain_aim(plain->out, view, order.kind, order.command);
        break;
    case ORDER_KNOWN:
        plain_known(plain->out, view);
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
    case ORDER_HELP:
        plain_help(plain->out);
        break;
    case ORDER_NEW_RUN:
        fputs("This run is not over. Type abandon first, or quit to keep it.\n", plain->out);
        break;
    default:
        fputs("Nothing was asked.\n", plain->out);
    }
}

/* While a relic is to be chosen, or after the end, any other action just gets the question again.
 */
static void obey(PlainPlay *plain, Order order) {
    const View *view = plain->play->view;
    const bool acts = order.type == ORDER_COMMAND || order.type == ORDER_AUTO;
    const bool chooses = order.type == ORDER_COMMAND && order.command.type == COMMAND_CHOOSE;
    if ((acts && !chooses && view->phase != PHASE_PLAYING) ||
        (order.type == ORDER_ABANDON && phase_is_over(view->phase))) {
        plain_report(plain->out, view, &plain->told);
    } else if (order.type == ORDER_COMMAND) {
        obey_unless_rash(plain, order.command);
    } else if (order.type == ORDER_AUTO) {
        obey_auto(plain, order.goal);
    } else if (order.type == ORDER_ABANDON) {
        fputs("Abandon this run for good? Type yes or no.\n", plain->out);
        plain->abandoning = true;
    } else if (order.type == ORDER_YES && guard_release(&plain->driver.guard, &order.command)) {
        obey_command(plain, order.command);
    } else if (order.type == ORDER_NO && guard_dismiss(&plain->driver.guard)) {
        fputs("You stay where you are.\n", plain->out);
    } else {
        answer(plain, order);
    }
}

static void settle_abandoning(PlainPlay *plain, bool confirmed) {
    plain->abandoning = false;
    if (confirmed)
        obey_command(plain, (Command){.type = COMMAND_ABANDON});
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
    if (strncmp(line, TEXT_BYTE_ORDER_MARK, strlen(TEXT_BYTE_ORDER_MARK)) == 0)
        memset(line, ' ', strlen(TEXT_BYTE_ORDER_MARK));
    return (byte != EOF || length > 0) && !stop_is_asked();
}

/* In this order, nothing that the player has read can be lost. */
static void save_and_speak(const PlainPlay *plain, bool prompts, FILE *listener) {
    play_save(plain->play);
    for (const char *notice; (notice = play_take_notice(plain->play)) != NULL;)
        fprintf(plain->out, "%s\n", notice);
    if (play_unsaved(plain->play))
        fprintf(plain->out, "%s\n", play_unsaved(plain->play));
    fputs(prompts ? "> " : "", plain->out);
    fflush(plain->out);
    fwrite(plain->buffer->text, 1, plain->buffer->length, listener);
    fflush(listener);
    rewind(plain->out);
}

static bool converse(PlainPlay *plain, const Output *output, Failure *failure) {
    const bool prompts = isatty(STDIN_FILENO);
    for (greet(plain);;) {
        save_and_speak(plain, prompts, output->stream);
        char line[LINE_SIZE];
        if (output_is_stopped(output) || stop_is_asked() || !read_line(line)) {
            fputs(prompts ? "\n" : "", output->stream);
            return true;
        }
        Order order;
        Failure mistake;
        const bool understood =
            plain_parse(plain->play->view, &plain->told.numbers, line, &order, &mistake);
        if (understood && order.type == ORDER_QUIT)
            return true;
        if (understood && order.type == ORDER_NOTHING)
            continue;
        guard_note_key(&plain->driver.guard, NO_KEY, true);
        if (plain->abandoning) {
            settle_abandoning(plain, understood && order.type == ORDER_YES);
        } else if (!understood) {
            fprintf(plain->out, "%s\n", mistake.text);
        } else if (order.type == ORDER_NEW_RUN && phase_is_over(plain->play->view->phase)) {
            if (!play_again(plain->play, failure))
                return false;
            greet(plain);
        } else {
            obey(plain, order);
        }
    }
}

bool play_by_lines(Play *play, Failure *failure) {
    Output output;
    if (!play_start(play, failure) || !output_open(&output, NULL, failure))
        return false;
    Buffer buffer = {0};
    PlainPlay plain = {
        .play = play, .buffer = &buffer, .out = open_memstream(&buffer.text, &buffer.length)};
    if (!plain.out)
        return fail(failure, "out of memory; close other programs");
    stops_catch();
    const bool played = converse(&plain, &output, failure);
    driver_free(&plain.driver);
    fclose(plain.out);
    free(buffer.text);
    return output_finish(&output, failure) && played;
}
