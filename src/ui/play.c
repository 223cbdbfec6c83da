/* The main mode: moving about, and opening the other modes. */
#include "modes.h"

#include "bot/route.h"

#include <stdio.h>

/* The known trap or fire that a step would pass through. An attack goes nowhere. */
static Kind hazard_ahead(const View *view, Direction direction) {
    const Point next = point_step(view->at, direction);
    if (view_monster_at(view, next) || !view_can_enter(view, next))
        return KIND_NONE;
    const Kind first = hazard_at(view, next);
    return first ? first : hazard_at(view, view_landing(view, view->at, direction));
}

static Request step(Ui *ui, const View *view, Direction direction, Action warned) {
    const Kind hazard = hazard_ahead(view, direction);
    if (hazard == KIND_NONE || warned == (Action)direction)
        return request_command((Command){.type = COMMAND_MOVE, .direction = direction});
    char text[JOURNAL_TEXT_SIZE];
    snprintf(text, sizeof text, "That step leads into the %s. Press again to take it.",
             kind_info(hazard)->name);
    ui->warned_move = (Action)direction;
    guard_raise(&ui->guard);
    return ui_say(ui, view, TONE_WARNING, text);
}

static Request click(Ui *ui, const View *view, Point at, Action warned) {
    if (point_equal(at, NOWHERE))
        return NO_REQUEST;
    if (point_equal(at, view->at))
        return view->offer_count > 0 ? offers_open(ui, view) : ui_enter(ui, MODE_PACK);
    if (point_distance(at, view->at) == 1)
        return step(ui, view, direction_towards(view->at, at), warned);
    if (view_monster_at(view, at))
        return look_open(ui, view, at);
    return ui_start_chore(ui, view, (Errand){.type = ERRAND_TRAVEL, .target = at});
}

static Request use_mouse(Ui *ui, const View *view, Key key, Action warned) {
    const Point at = ui_clicked(ui, view, key);
    if (key.code == CODE_CLICK)
        return click(ui, view, at, warned);
    if (key.code == CODE_RIGHT_CLICK && !point_equal(at, NOWHERE))
        return look_open(ui, view, at);
    return key.code == CODE_WHEEL_UP ? log_open(ui) : NO_REQUEST;
}

static Request point_to_help(Ui *ui, Key key) {
    char pressed[KEY_NAME_SIZE];
    char help[KEY_NAME_SIZE];
    snprintf(ui->note, sizeof ui->note, "%s does nothing here. Press %s for help.",
             key.code == '@' ? "That" : key_label(key.code, pressed),
             action_key(&ui->settings->keymap, ACTION_HELP, help));
    return NO_REQUEST;
}

static Request act(Ui *ui, const View *view, Press press) {
    switch (press.action) {
    case ACTION_RUN:
        ui->run_next = true;
        snprintf(ui->note, sizeof ui->note, "Run which way?");
        return NO_REQUEST;
    case ACTION_WAIT:
        return request_command((Command){.type = COMMAND_WAIT});
    case ACTION_EXPLORE:
        return ui_start_chore(ui, view, (Errand){.type = ERRAND_EXPLORE});
    case ACTION_FIGHT:
        return ui_start_chore(ui, view, (Errand){.type = ERRAND_FIGHT});
    case ACTION_STAIRS:
        if (point_equal(view->at, view->stairs))
            return request_command((Command){.type = COMMAND_DESCEND});
        return ui_start_chore(ui, view, (Errand){.type = ERRAND_STAIRS});
    case ACTION_USE:
        return offers_open(ui, view);
    case ACTION_FIRE:
        return throw_open(ui, view);
    case ACTION_PACK:
    case ACTION_DROP:
        return ui_enter(ui, MODE_PACK);
    case ACTION_REVEAL:
        return view->wandering ? request_command((Command){.type = COMMAND_REVEAL})
                               : point_to_help(ui, press.key);
    case ACTION_ABANDON:
        return view->wandering ? (Request){.type = REQUEST_QUIT} : ui_enter(ui, MODE_ABANDON);
    case ACTION_BACK:
    case ACTION_CONFIRM:
        return NO_REQUEST;
    default:
        return open_reference(ui, view, press) ? NO_REQUEST : point_to_help(ui, press.key);
    }
}

bool open_reference(Ui *ui, const View *view, Press press) {
    if (press.action == ACTION_LOOK)
        look_open(ui, view, view_has_company(view) ? view->sightings[0].at : view->at);
    else if (press.action == ACTION_MESSAGES)
        log_open(ui);
    else if (press.action == ACTION_HELP)
        ui_enter(ui, MODE_HELP);
    else
        return false;
    return true;
}

Request play_press(Ui *ui, const View *view, Press press) {
    const Action warned = ui->warned_move;
    const bool far = press.far || ui->run_next;
    ui->warned_move = ACTION_NONE;
    ui->run_next = false;
    if (press.key.code >= CODE_CLICK)
        return use_mouse(ui, view, press.key, warned);
    if (!action_is_move(press.action))
        return act(ui, view, press);
    const Direction direction = (Direction)press.action;
    if (far)
        return ui_start_chore(ui, view, (Errand){.type = ERRAND_RUN, .direction = direction});
    return step(ui, view, direction, warned);
}

void play_draw(Ui *ui) {
    draw_footer(&ui->scene, draw_messages(&ui->scene));
    if (ui->chore_running)
        draw_prompt(&ui->scene, INK_PLAIN, "Any key stops.");
}
