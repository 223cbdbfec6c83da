/* The state of the interface, and its modes. Each mode has a way to draw and a way to take keys. */
#ifndef UI_SCREEN_MODES_MODES_H
#define UI_SCREEN_MODES_MODES_H

#include "game/dig_sites.h"
#include "play/driver.h"
#include "ui/screen/alarm.h"
#include "ui/screen/animation.h"
#include "ui/screen/panel.h"
#include "ui/ui.h"
#include "ui/words/descriptions.h"

typedef enum {
    MODE_NORMAL,
    MODE_LOOK,
    MODE_AIM,
    MODE_DIG,
    MODE_PACK,
    MODE_THROW,
    MODE_OFFERS,
    MODE_RELICS,
    MODE_DESTINATIONS,
    MODE_BUILD,
    MODE_HELP,
    MODE_LOG,
    MODE_MAIN_MENU,
    MODE_RUNS,
    MODE_LESSONS,
    MODE_RECORD,
    MODE_ABANDON,
    MODE_ENDING,
    MODE_PRACTICE_END,
    MODE_COUNT
} Mode;

/* A key, and what it is bound to. */
typedef struct {
    Key key;
    Action action;
    bool far;      /* a move with Shift */
    Button button; /* that was clicked to give the key, if any */
} Press;

enum { NOTE_SIZE = JOURNAL_TEXT_SIZE };

struct Ui {
    const Settings *settings;
    Journal *journal;
    const PlayerProgress *progress;
    Scene scene; /* as it was last drawn */
    Mode mode;   /* MODE_NORMAL stands for the relic choice or the ending, when the game is there */
    Buttons buttons;
    Button pointed; /* the cell or item that the mouse rests on, until the next key */
    bool too_small;

    Viewport viewport;
    int32_t selected; /* in a menu */
    Point cursor;     /* when looking, aiming or digging */
    bool lore_shown;  /* when looking */
    int32_t aimed_slot;
    DigSites sites; /* when digging */

    RunList runs; /* to choose from */
    RunsPurpose runs_purpose;

    Start next_start; /* as chosen on the ending screen, counted from the one that it offers */

    const Review *review;     /* NULL but after a death */
    const Findings *findings; /* NULL until the ending has found them ready */
    bool awaits_findings;     /* the latest frame was drawn without them */
    char way_out_words[WORDS_SIZE];

    bool showing_stopped; /* a key has stopped the practice's answer from being played */

    bool run_next;   /* the next move is a run */
    bool verb_asked; /* the latest key asked whether to spend the verb on nobody */

    bool had_token;        /* after the latest command, waiting for a fight to end */
    bool choice_is_sudden; /* it has opened by itself, so a key may have been meant for the map */

    char note[NOTE_SIZE]; /* shows until the next key */

    Driver driver;
    int32_t news_turn; /* the first turn that the latest key brought about */

    ViewSnapshot snapshot;
    bool aimed_by_hand;    /* the player has moved the cursor since aiming began */
    bool asked_by_confirm; /* the command that is held back was given with the confirm key */
    bool alarmed;          /* by the latest turn, so keys that were typed ahead of it are dropped */
    Animation animation;
};

#define NO_REQUEST ((Request){.type = REQUEST_NOTHING})

static inline Request request_command(Command command) {
    return (Request){.type = REQUEST_COMMAND, .command = command};
}

static inline Request request_next(NextGame next) {
    return (Request){.type = REQUEST_NEXT_GAME, .next = next};
}

/* These return NO_REQUEST, or an automatic action's first step, for `return ui_enter(...)`. */
Request ui_enter(Ui *ui, Mode mode);
Request ui_say(Ui *ui, const View *view, Tone tone, const char *text);
Request ui_start_auto(Ui *ui, const View *view, AutoGoal goal);

/* The cell of the level under a click; NOWHERE if it is off the map. */
Point ui_clicked(const Ui *ui, const View *view, Key key);

/* Opens look, the log, the build or help, which change nothing; and says whether the press asked
 * for one. */
bool open_reference(Ui *ui, const View *view, Press press);

Request normal_press(Ui *ui, const View *view, Press press);
void normal_draw(Ui *ui);

Request look_open(Ui *ui, const View *view, Point at);
Request look_press(Ui *ui, const View *view, Press press);
void look_draw(Ui *ui);
/* The card of whatever is on a cell. */
void look_describe(const Scene *scene, Point at);

/* The card of what the mouse rests on. Returns false if that is nothing. */
bool draw_pointed(const Ui *ui);

/* Moves the cursor for a move or a click, and says whether the press was one. */
bool cursor_move(Ui *ui, const View *view, Press press);
/* Whether the press settles on the cell under the cursor: a key, or a click on that cell. */
bool cursor_confirmed(const Ui *ui, const View *view, Press press);
void cursor_draw(const Ui *ui);

/* Aims the item in a slot, or the weapon for NO_SLOT. */
Request aim_open(Ui *ui, const View *view, int32_t slot);
Request aim_press(Ui *ui, const View *view, Press press);
void aim_draw(Ui *ui);

/* The same for a verb or an item that digs. */
Request dig_open(Ui *ui, const View *view, int32_t slot);
Request dig_press(Ui *ui, const View *view, Press press);
void dig_draw(Ui *ui);

/* Uses the trade's verb, or aims it. */
Request trade_open(Ui *ui, const View *view);
Request aim_verb_at(Ui *ui, Point target);

/* When health is low, it opens on what heals. */
Request pack_open(Ui *ui, const View *view);

/* Each opens its menu, unless there is nothing to choose between. */
Request throw_open(Ui *ui, const View *view);
Request offers_open(Ui *ui, const View *view);
Request wager_open(Ui *ui, const View *view, Point fixture);
Request menu_press(Ui *ui, const View *view, Press press);
void menu_draw(Ui *ui);

Request destinations_open(Ui *ui, const View *view);
/* The same, on a stair. */
Request stair_signs_open(Ui *ui, const View *view);
Request destinations_press(Ui *ui, const View *view, Press press);
void destinations_draw(Ui *ui);

/* Says whether the press was one that scrolls. */
bool viewport_scroll(Viewport *viewport, Press press);
void draw_reading(Ui *ui, Panel panel);

void build_draw(Ui *ui);
/* An EntryWriter whose context is a Page. */
void write_kind_entry(void *context, Kind kind, const char *name, const char *text);
void help_draw(Ui *ui);
void log_draw(Ui *ui);

Request reading_press(Ui *ui, const View *view, Press press);

void main_menu_draw(Ui *ui);
Request main_menu_press(Ui *ui, const View *view, Press press);
void runs_draw(Ui *ui);
Request runs_press(Ui *ui, const View *view, Press press);

void record_draw(Ui *ui);
Request record_press(Ui *ui, const View *view, Press press);

void abandon_draw(Ui *ui);
Request abandon_press(Ui *ui, const View *view, Press press);
void ending_draw(Ui *ui);
Request ending_press(Ui *ui, const View *view, Press press);

Request request_practice(PracticeRequest request);
/* Says whether the press is one of practice's own keys, and if so fills in the request. */
bool practice_takes_key(Ui *ui, Press press, Request *request);
bool practice_is_showing(const Ui *ui);
/* The milliseconds until the next command is shown. */
int32_t practice_showing_delay(const Ui *ui);
void practice_draw_banner(const Ui *ui);
void practice_end_draw(Ui *ui);
Request practice_end_press(Ui *ui, const View *view, Press press);

Request request_lesson(const Lesson *lesson);
void lessons_draw(Ui *ui);
Request lessons_press(Ui *ui, const View *view, Press press);
void lesson_draw_words(const Scene *scene);
/* Empty while there are plenty. */
const char *lesson_turns_left(const Scene *scene, char text[WORDS_SIZE]);
void lesson_end_draw(Ui *ui);
/* What the confirm key does at a lesson's end. */
Request lesson_go_on(Ui *ui);

/* The mode that is in force. */
Mode ui_mode(const Ui *ui, const View *view);

/* -1 for a press that means up, 1 for down, and 0 for any other. */
int32_t press_rise(Press press);

#endif
