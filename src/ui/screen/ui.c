/* Hands each key and each frame to the mode in force, and runs automatic actions and effects
 * between keys. */
#include "ui/screen/modes/modes.h"

#include "base/memory.h"
#include "ui/screen/hud/footer.h"
#include "ui/screen/world.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A long automatic action shows a frame this often, so that a key can stop it. */
enum { STEPS_A_FRAME = 1000 };

enum { REVIEW_POLL_MILLISECONDS = 25 };

static const struct {
    void (*draw)(Ui *ui);
    Request (*press)(Ui *ui, const View *view, Press press);
} MODES[MODE_COUNT] = {
    [MODE_NORMAL] = {normal_draw, normal_press},
    [MODE_LOOK] = {look_draw, look_press},
    [MODE_AIM] = {aim_draw, aim_press},
    [MODE_DIG] = {dig_draw, dig_press},
    [MODE_PACK] = {menu_draw, menu_press},
    [MODE_THROW] = {menu_draw, menu_press},
    [MODE_OFFERS] = {menu_draw, menu_press},
    [MODE_RELICS] = {menu_draw, menu_press},
    [MODE_HELP] = {help_draw, reading_press},
    [MODE_LOG] = {log_draw, reading_press},
    [MODE_MAIN_MENU] = {main_menu_draw, main_menu_press},
    [MODE_RUNS] = {runs_draw, runs_press},
    [MODE_LESSONS] = {lessons_draw, lessons_press},
    [MODE_RECORD] = {record_draw, record_press},
    [MODE_ABANDON] = {abandon_draw, abandon_press},
    [MODE_DESTINATIONS] = {destinations_draw, destinations_press},
    [MODE_BUILD] = {build_draw, reading_press},
    [MODE_ENDING] = {ending_draw, ending_press},
    [MODE_PRACTICE_END] = {practice_end_draw, practice_end_press},
};

Ui *ui_new(const Settings *settings, Journal *journal) {
    static const PlayerProgress none;
    Ui *ui = memory_new(1, sizeof *ui);
    ui->progress = &none;
    ui->settings = settings;
    ui->journal = journal;
    ui->scene = (Scene){.journal = journal, .keymap = &settings->keymap, .buttons = &ui->buttons};
    ui->driver = driver_new(journal);
    ui->news_turn = INT32_MAX;
    return ui;
}

void ui_free(Ui *ui) {
    if (!ui)
        return;
    driver_free(&ui->driver);
    free(ui->runs.items);
    free(ui);
}

void ui_teach(Ui *ui, Taught *taught) {
    ui->driver.teacher.taught = taught;
}

Mode ui_mode(const Ui *ui, const View *view) {
    const Practice *practice = ui->scene.practice;
    if (ui->mode == MODE_NORMAL && practice && practice->state != PRACTICE_GOING)
        return MODE_PRACTICE_END;
    if (ui->mode != MODE_NORMAL || view->phase == PHASE_PLAYING)
        return ui->mode;
    return view->phase == PHASE_CHOOSING ? MODE_RELICS : MODE_ENDING;
}

Request ui_enter(Ui *ui, Mode mode) {
    ui->mode = mode;
    ui->selected = 0;
    ui->lore_shown = false;
    ui->viewport = (Viewport){0};
    return NO_REQUEST;
}

Request ui_say(Ui *ui, const View *view, Tone tone, const char *text) {
    journal_add(ui->journal, view->turn, tone, text);
    return NO_REQUEST;
}

void ui_notice(Ui *ui, const View *view, Tone tone, const char *text) {
    const bool in_play = ui_mode(ui, view) == MODE_NORMAL;
    if (tone != TONE_PLAIN)
        ui_say(ui, view, tone, text);
    /* A greeting must not hide a menu's keys, or the list of monsters. */
    if (tone == TONE_PLAIN ? in_play && !view_has_company(view) : !in_play)
        snprintf(ui->note, sizeof ui->note, "%s", text);
}

Point ui_clicked(const Ui *ui, const View *view, Key key) {
    const Button button = scene_button_at(&ui->scene, key.at);
    if (button.has_cell)
        return button.cell;
    const Point origin = scene_to_screen(&ui->scene, (Point){0, 0});
    const Point at = {key.at.x - origin.x, key.at.y - origin.y};
    const bool shown = rect_contains(ui->scene.regions.map, key.at);
    return shown && size_contains(view->size, at) ? at : NOWHERE;
}

void ui_draw(Ui *ui, const View *view, Size window, Canvas *canvas) {
    Scene *scene = &ui->scene;
    ui->awaits_findings = false;
    scene->view = view;
    scene->canvas = canvas;
    ui->buttons.count = 0;
    scene->palette = ui->settings->palette;
    scene->fresh_turn = min32(ui->news_turn, view->turn);
    const bool pointing = ui->mode == MODE_LOOK || ui->mode == MODE_AIM || ui->mode == MODE_DIG;
    ui->too_small = !scene_begin(scene, window, pointing ? ui->cursor : view->at);
    if (ui->too_small)
        return;
    draw_world(scene);
    animation_draw(&ui->animation, scene);
    const Mode mode = animation_running(&ui->animation) ? MODE_NORMAL : ui_mode(ui, view);
    MODES[mode].draw(ui);
    if (mode != MODE_NORMAL && ui->note[0] != '\0')
        draw_note(scene, ui->note);
    if (scene->practice && !scene->unsaved)
        practice_draw_banner(ui);
}

void ui_set_review(Ui *ui, const Review *review) {
    ui->review = review;
}

void ui_set_practice(Ui *ui, const Practice *practice) {
    ui->scene.practice = practice;
}

void ui_set_progress(Ui *ui, const PlayerProgress *progress) {
    ui->progress = progress;
    ui->scene.daily = progress->attempt > 0;
}

void ui_set_unsaved(Ui *ui, const char *warning) {
    ui->scene.unsaved = warning;
}

static Press read_key(const Keymap *keymap, Key key) {
    const Action action = keymap_action(keymap, key.code);
    if (action == ACTION_NONE && key.code >= 'A' && key.code <= 'Z') {
        const Action unshifted = keymap_action(keymap, key.code - 'A' + 'a');
        if (action_is_move(unshifted))
            return (Press){.key = key, .action = unshifted, .far = true};
    }
    return (Press){.key = key, .action = action, .far = key.shift && action_is_move(action)};
}

int32_t press_rise(Press press) {
    if (press.action == ACTION_NORTH || press.key.code == CODE_WHEEL_UP)
        return -1;
    return press.action == ACTION_SOUTH || press.key.code == CODE_WHEEL_DOWN;
}

/* Whether one press, with no menu to go through, would spend a turn or settle something. */
static bool acts_at_once(Mode mode, Press press) {
    if (mode == MODE_RELICS || mode == MODE_ENDING || mode == MODE_PRACTICE_END)
        return press.action == ACTION_CONFIRM || press.action == ACTION_SAME_SEED ||
               press.key.code == CODE_CLICK;
    return mode == MODE_NORMAL && (press.action <= ACTION_USE || press.key.code == CODE_CLICK);
}

/* The confirm key may be held down, so it cannot answer a question that it has itself raised. */
enum { OTHER_YES = 'y' };

/* The warning stands until the next key. */
static Request hold_back(Ui *ui, Warning warning, Press press) {
    char words[JOURNAL_TEXT_SIZE], confirm[KEY_NAME_SIZE];
    action_key(&ui->settings->keymap, ACTION_CONFIRM, confirm);
    if (warning.type == WARNING_DEADLY)
        ui_enter(ui, MODE_NORMAL);
    ui->asked_by_confirm = press.action == ACTION_CONFIRM && warning.type == WARNING_DEADLY;
    if (ui->asked_by_confirm)
        snprintf(confirm, sizeof confirm, "%c", OTHER_YES);
    snprintf(ui->note, sizeof ui->note, "%.100s Press %s to go ahead.",
             warning_words(warning, words), warning.needs_other_key ? confirm : "again");
    ui->alarmed = true;
    return NO_REQUEST;
}

static Request answer_press(Ui *ui, const View *view, Mode mode, Press press) {
    Guard *guard = &ui->driver.guard;
    Command command;
    const bool is_mouse = press.key.code >= CODE_CLICK || press.button.code != CODE_NONE;
    guard_note_key(guard, is_mouse ? NO_KEY : press.key.code);
    const bool says_yes =
        ui->asked_by_confirm ? press.key.code == OTHER_YES : press.action == ACTION_CONFIRM;
    if (mode == MODE_NORMAL && says_yes && guard_release(guard, &command))
        return request_command(command);
    Request request;
    const bool on_map = mode == MODE_NORMAL || mode == MODE_RELICS || mode == MODE_PRACTICE_END;
    const bool declines = press.action == ACTION_BACK && guard->warning.type;
    if (!on_map || declines || !practice_takes_key(ui, press, &request))
        request = MODES[mode].press(ui, view, press);
    if (request.type != REQUEST_COMMAND) {
        guard_dismiss(guard);
        return request;
    }
    const Warning warning = guard_check(guard, view, request.command);
    return warning.type ? hold_back(ui, warning, press) : request;
}

/* A click on a key is that key; but the arrows of the key bar choose no way to walk. */
static Press read_input(Ui *ui, const View *view, Key key) {
    const Keymap *keymap = &ui->settings->keymap;
    const Button button =
        key.code == CODE_CLICK ? scene_button_at(&ui->scene, key.at) : (Button){0};
    if (button.leaves_dialog)
        ui_enter(ui, MODE_NORMAL);
    Press press = read_key(keymap, (Key){.code = button.code, .queued = key.queued});
    const bool would_walk = action_is_move(press.action) && ui_mode(ui, view) == MODE_NORMAL;
    if (button.code == CODE_NONE || would_walk)
        return read_key(keymap, key);
    press.button = button;
    return press;
}

/* With nothing to go back from, such as a warning, the first back key opens the menu. */
static bool opens_main_menu(const Ui *ui, Mode mode, Press press) {
    const bool is_asked =
        ui->driver.guard.warning.type != WARNING_NONE || ui->run_next || ui->verb_asked;
    if (ui->scene.practice)
        return false;
    return press.key.code == ui->settings->keymap.keys[ACTION_BACK][0] && !press.key.shift &&
           !is_asked && (mode == MODE_NORMAL || mode == MODE_RELICS || mode == MODE_ENDING);
}

Request ui_press(Ui *ui, const View *view, Key key) {
    if (key.code == CODE_FALSE_ESCAPE)
        return ui->mode == MODE_MAIN_MENU ? ui_enter(ui, MODE_NORMAL) : NO_REQUEST;
    const Press press = read_input(ui, view, key);
    ui->pointed = (Button){0};
    if (press.action == ACTION_QUIT)
        return (Request){.type = REQUEST_QUIT};
    const bool interrupts = ui->driver.running || practice_is_showing(ui);
    ui->showing_stopped |= practice_is_showing(ui);
    /* A key that cuts the last effect short must not answer an ending that has yet to be seen. */
    const bool hid_ending = animation_running(&ui->animation) && ui_mode(ui, view) == MODE_ENDING;
    ui->driver.running = false;
    animation_clear(&ui->animation);
    if (ui->too_small || interrupts || hid_ending)
        return NO_REQUEST;
    const Mode mode = ui_mode(ui, view);
    const bool was_for_the_map = mode == MODE_RELICS && ui->choice_is_sudden;
    if ((acts_at_once(mode, press) || was_for_the_map) && ui->alarmed && key.queued) {
        if (ui->note[0] == '\0' && mode != MODE_ENDING)
            snprintf(ui->note, sizeof ui->note, "Stopped. Press again to go on.");
        return NO_REQUEST;
    }
    ui->alarmed = ui->alarmed && key.queued;
    ui->note[0] = '\0';
    ui->snapshot = take_snapshot(view);
    if (opens_main_menu(ui, mode, press))
        return ui_enter(ui, MODE_MAIN_MENU);
    const Request request = answer_press(ui, view, mode, press);
    if (press.button.has_entry && ui->mode != mode)
        ui->selected = press.button.entry;
    if (request.type == REQUEST_COMMAND) {
        ui_enter(ui, MODE_NORMAL);
        ui->news_turn = view->turn + 1;
    }
    return request;
}

Request ui_start_auto(Ui *ui, const View *view, AutoGoal goal) {
    Command command;
    ui_enter(ui, MODE_NORMAL);
    return driver_start(&ui->driver, view, goal, &command) ? request_command(command) : NO_REQUEST;
}

void ui_tell(Ui *ui, const View *view, Refusal refusal, const Events *events) {
    driver_tell(&ui->driver, view, refusal, events);
    if (refusal != ACCEPTED)
        return;
    ui->choice_is_sudden = view->phase == PHASE_CHOOSING && ui->had_token;
    ui->had_token = hero_owns(&view->hero, KIND_GUILD_TOKEN);
    for (const Event *event = events->items; event < events->items + events->count; event++)
        if (event->type == EVENT_TOOK) {
            ui->scene.taken = (Item){(KindId)event->what, (KindId)event->trait, 1};
            ui->scene.taken_turn = view->turn;
        }
    ui->alarmed = ui->alarmed || is_alarming(&ui->snapshot, view);
    if (!ui->settings->effects)
        return;
    if (ui->driver.running)
        animation_add_footstep(&ui->animation, ui->snapshot.at);
    animation_add_events(&ui->animation, ui->settings->palette, view, events);
}

int32_t ui_delay(const Ui *ui) {
    if (ui->driver.running)
        return ui->driver.steps % STEPS_A_FRAME == 0 ? 1 : UI_NOW;
    if (animation_running(&ui->animation))
        return ANIMATION_FRAME_MILLISECONDS;
    if (practice_is_showing(ui))
        return practice_showing_delay(ui);
    return ui->awaits_findings ? REVIEW_POLL_MILLISECONDS : UI_IDLE;
}

Request ui_tick(Ui *ui, const View *view) {
    Command command;
    if (ui->driver.running) {
        ui->snapshot = take_snapshot(view);
        return driver_step(&ui->driver, view, &command) ? request_command(command) : NO_REQUEST;
    }
    if (animation_running(&ui->animation)) {
        ui->animation.frame++;
    } else if (practice_is_showing(ui) && practice_next_shown(ui->scene.practice, &command)) {
        animation_clear(&ui->animation);
        ui->news_turn = view->turn + 1;
        return request_command(command);
    }
    return NO_REQUEST;
}
