/* --plain: the game loop for lines of text. Report, save, read a line, obey it. */
#include "ui/plain.h"
#include "base/text.h"
#include "cli/output.h"
#include "cli/play.h"
#include "term/stops.h"
#include "ui/sentences.h"
#include "ui/words.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Room to see that a line is too long. */
enum { LINE_SIZE = PLAIN_LINE_BYTES + 2 };

typedef struct {
    char *text;
    size_t length;
} Held;

typedef struct {
    Play *play;
    const Held *held;
    FILE *out; /* holds each answer until its turn has been saved */
    Chore *chore;
    Told told;
    int32_t lines_said, repeats_said; /* how far the journal has been printed */
    bool abandoning;                  /* the player has been asked, and has yet to answer */
} Talk;

static void say_line(FILE *out, const char *text, int32_t times) {
    fprintf(out, times > 1 ? "%s (%d times)\n" : "%s\n", text, times);
}

static void say_latest(const Talk *talk, int32_t count) {
    const Journal *journal = talk->play->journal;
    for (int32_t i = max32(0, journal_count(journal) - count); i < journal_count(journal); i++)
        say_line(talk->out, journal_line(journal, i)->text, journal_line(journal, i)->repeats);
}

static void mark_all_said(Talk *talk) {
    const Journal *journal = talk->play->journal;
    const int32_t count = journal_count(journal);
    talk->lines_said = journal->added;
    talk->repeats_said = count > 0 ? journal_line(journal, count - 1)->repeats : 0;
}

/* The line said last may have been repeated since. Returns whether there was any news. */
static bool say_news(Talk *talk) {
    const Journal *journal = talk->play->journal;
    const int32_t fresh = journal->added - talk->lines_said;
    const int32_t last_said = journal_count(journal) - fresh - 1;
    const JournalLine *line = last_said >= 0 ? journal_line(journal, last_said) : NULL;
    const int32_t repeats = line ? line->repeats - talk->repeats_said : 0;
    if (repeats > 0)
        say_line(talk->out, line->text, repeats);
    say_latest(talk, fresh);
    mark_all_said(talk);
    return fresh + repeats > 0;
}

static void greet(Talk *talk) {
    Play *play = talk->play;
    chore_free(talk->chore);
    *talk = (Talk){.play = play, .held = talk->held, .out = talk->out, .chore = chore_new()};
    mark_all_said(talk);
    fprintf(talk->out, "%s Type help for the commands.\n",
            play_was_resumed(play) ? "Welcome back." : "Welcome to raydelve.");
    tell_events(play->journal, play->view, &play->events);
    say_news(talk);
    plain_report(talk->out, play->view, &talk->told);
}

static bool apply(Talk *talk, Command command) {
    Play *play = talk->play;
    const Refusal refusal = game_apply(play->game, command, &play->events);
    if (refusal != ACCEPTED) {
        fprintf(talk->out, "%s\n", refusal_text(refusal));
        return false;
    }
    tell_events(play->journal, play->view, &play->events);
    play_record(play);
    return true;
}

static void obey_command(Talk *talk, Command command) {
    const View *view = talk->play->view;
    const Point from = view->at;
    if (!apply(talk, command))
        return;
    /* Silence would leave a listener in doubt. */
    if (!say_news(talk) && command.type == COMMAND_MOVE && !point_equal(from, view->at))
        fprintf(talk->out, "You step %s.\n", direction_name(command.direction));
    else if (command.type == COMMAND_WAIT || command.type == COMMAND_REVEAL)
        fputs(command.type == COMMAND_WAIT ? "You wait.\n" : "You know the level.\n", talk->out);
    plain_report(talk->out, view, &talk->told);
}

static void obey_errand(Talk *talk, Errand errand) {
    const View *view = talk->play->view;
    const int32_t first_turn = view->turn;
    const Point from = view->at;
    Stop stop = STOP_NONE;
    chore_start(talk->chore, view, errand);
    for (Command command; view->phase == PHASE_PLAYING && !stop_is_asked(); say_news(talk))
        if ((stop = chore_next(talk->chore, view, &command)) != STOP_NONE || !apply(talk, command))
            break;
    if (!point_equal(from, view->at))
        plain_journey(talk->out, view, from, view->turn - first_turn);
    tell_stop(talk->play->journal, view, stop, chore_subject(talk->chore));
    say_news(talk);
    plain_report(talk->out, view, &talk->told);
}

static void answer(Talk *talk, Order order) {
    const View *view = talk->play->view;
    switch (order.type) {
    case ORDER_LOOK:
        if (point_equal(order.target, NOWHERE))
            plain_look(talk->out, view, &talk->told);
        else
            plain_look_at(talk->out, view, order.target);
        break;
    case ORDER_ABOUT:
        plain_about(talk->out, order.kind);
        break;
    case ORDER_LEGEND:
        plain_legend(talk->out, order.entry);
        break;
    case ORDER_AIM:
        plain_aim(talk->out, view, order.kind, order.command.target);
        break;
    case ORDER_KNOWN:
        plain_known(talk->out, view);
        break;
    case ORDER_MAP:
        plain_map(talk->out, view);
        break;
    case ORDER_STATUS:
        plain_status(talk->out, view);
        break;
    case ORDER_PACK:
        plain_pack(talk->out, view);
        break;
    case ORDER_MESSAGES:
        say_latest(talk, order.count);
        break;
    case ORDER_HELP:
        plain_help(talk->out);
        break;
    case ORDER_NEW_RUN:
        fputs("This run is not over. Type abandon first, or quit to keep it.\n", talk->out);
        break;
    default:
        fputs("Nothing was asked.\n", talk->out);
    }
}

/* While a relic is to be chosen, or after the end, any other action just gets the question again.
 */
static void obey(Talk *talk, Order order) {
    const View *view = talk->play->view;
    const bool acts = order.type == ORDER_COMMAND || order.type == ORDER_ERRAND;
    const bool chooses = order.type == ORDER_COMMAND && order.command.type == COMMAND_CHOOSE;
    if ((acts && !chooses && view->phase != PHASE_PLAYING) ||
        (order.type == ORDER_ABANDON && phase_is_over(view->phase))) {
        plain_report(talk->out, view, &talk->told);
    } else if (order.type == ORDER_COMMAND) {
        obey_command(talk, order.command);
    } else if (order.type == ORDER_ERRAND) {
        obey_errand(talk, order.errand);
    } else if (order.type == ORDER_ABANDON) {
        fputs("Abandon this run for good? Type yes or no.\n", talk->out);
        talk->abandoning = true;
    } else if (order.type != ORDER_NOTHING) {
        answer(talk, order);
    }
}

static void settle_abandoning(Talk *talk, bool confirmed) {
    talk->abandoning = false;
    if (confirmed)
        obey_command(talk, (Command){.type = COMMAND_ABANDON});
    else
        fputs("The run goes on.\n", talk->out);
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
static void save_and_speak(const Talk *talk, bool prompts, FILE *listener) {
    play_save(talk->play);
    for (const char *notice; (notice = play_take_notice(talk->play)) != NULL;)
        fprintf(talk->out, "%s\n", notice);
    if (play_unsaved(talk->play))
        fprintf(talk->out, "%s\n", play_unsaved(talk->play));
    fputs(prompts ? "> " : "", talk->out);
    fflush(talk->out);
    fwrite(talk->held->text, 1, talk->held->length, listener);
    fflush(listener);
    rewind(talk->out);
}

static bool converse(Talk *talk, const Output *output, Failure *failure) {
    const bool prompts = isatty(STDIN_FILENO);
    for (greet(talk);;) {
        save_and_speak(talk, prompts, output->stream);
        char line[LINE_SIZE];
        if (output_is_stopped(output) || stop_is_asked() || !read_line(line)) {
            fputs(prompts ? "\n" : "", output->stream);
            return true;
        }
        Order order;
        Failure mistake;
        const bool understood =
            plain_parse(talk->play->view, &talk->told.numbers, line, &order, &mistake);
        if (understood && order.type == ORDER_QUIT)
            return true;
        if (talk->abandoning) {
            settle_abandoning(talk, understood && order.type == ORDER_YES);
        } else if (!understood) {
            fprintf(talk->out, "%s\n", mistake.text);
        } else if (order.type == ORDER_NEW_RUN && phase_is_over(talk->play->view->phase)) {
            if (!play_again(talk->play, failure))
                return false;
            greet(talk);
        } else {
            obey(talk, order);
        }
    }
}

bool play_by_lines(Play *play, Failure *failure) {
    Output output;
    if (!play_start(play, failure) || !output_open(&output, NULL, failure))
        return false;
    Held held = {0};
    Talk talk = {.play = play, .held = &held, .out = open_memstream(&held.text, &held.length)};
    if (!talk.out)
        return fail(failure, "out of memory; close other programs");
    stops_catch();
    const bool played = converse(&talk, &output, failure);
    chore_free(talk.chore);
    fclose(talk.out);
    free(held.text);
    return output_finish(&output, failure) && played;
}
