/* Everything that the player sees and presses. It reads a View, draws into a Canvas, and answers
 * keys with requests; it never touches the rules, the terminal or a clock. */
#ifndef UI_UI_H
#define UI_UI_H

#include "base/canvas.h"
#include "base/journal.h"
#include "game/event.h"
#include "game/view.h"
#include "play/cards.h"
#include "play/next.h"
#include "play/practice.h"
#include "record/progress.h"
#include "review/review.h"
#include "ui/key.h"
#include "ui/settings.h"

typedef struct Ui Ui;

typedef enum {
    REQUEST_NOTHING,
    REQUEST_COMMAND,  /* apply it, then call ui_tell */
    REQUEST_PRACTICE, /* meet it, then show the result in a new Ui */
    REQUEST_QUIT,
    REQUEST_NEXT_GAME, /* leave this game for another, which needs a new Ui */
    REQUEST_RUNS,      /* answer with ui_show_runs */
    REQUEST_REPLAY,
} RequestType;

typedef struct {
    RequestType type;
    Command command;
    PracticeRequest practice;
    NextGame next;
    RunsPurpose purpose;
    const char *run_name; /* of the recording to play */
} Request;

/* One Ui serves one run. The settings and the journal must outlive it. */
Ui *ui_new(const Settings *settings, Journal *journal);
void ui_free(Ui *ui);

/* Turns cards on, for the kinds that are not yet in `taught`, which must outlive the Ui. */
void ui_teach(Ui *ui, Taught *taught);

/* Resets the canvas to the window's size, which may be as small as 1x1, and draws on it. */
void ui_draw(Ui *ui, const View *view, Size window, Canvas *canvas);

/* Keeps a warning above everything else until this is called with NULL. The text is not copied. */
void ui_set_unsaved(Ui *ui, const char *warning);

/* Says that the view is of this practice, which must outlive the Ui; or with NULL, of none. */
void ui_set_practice(Ui *ui, const Practice *practice);

/* Gives it the record, which must outlive the Ui. Until then it shows an empty one. */
void ui_set_progress(Ui *ui, const PlayerProgress *progress);

/* Gives the ending the review of this game's death, or NULL. It must outlive the Ui. */
void ui_set_review(Ui *ui, const Review *review);

/* Pass on every key: the Ui itself ignores those that would carry the player into new danger. */
Request ui_press(Ui *ui, const View *view, Key key);

/* The mouse has come to rest on a place of the screen. That never spends a turn or stops a walk. */
void ui_point(Ui *ui, const View *view, Point at);

/* Takes the outcome of each command, and a new run's first events, and writes the journal. */
void ui_tell(Ui *ui, const View *view, Refusal refusal, const Events *events);

/* Opens the list of runs, and takes over its memory. */
void ui_show_runs(Ui *ui, RunsPurpose purpose, RunList runs);

void ui_show_lessons(Ui *ui);

enum { UI_NOW = 0, UI_IDLE = -1 };

/* When ui_tick is due. UI_NOW: at once, with no frame drawn and no key read. UI_IDLE: never, so
 * draw and wait for a key. Otherwise draw, and tick unless a key comes in so many milliseconds. */
int32_t ui_delay(const Ui *ui);

/* Goes on with an automatic action or an effect. */
Request ui_tick(Ui *ui, const View *view);

/* Tells the player something from outside the game. It goes in the journal, and shows in whatever
 * mode; but one with a plain tone, such as a greeting, only stands in the footer until a key. */
void ui_notice(Ui *ui, const View *view, Tone tone, const char *text);

#endif
