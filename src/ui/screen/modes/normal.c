/* The normal mode: moving about, and opening the other modes. */
#include "ui/screen/modes/modes.h"

#include "auto/route.h"
#include "ui/screen/hud/footer.h"
#include "ui/screen/hud/messages.h"
#include "ui/screen/preview.h"
#include "ui/screen/world.h"

#include <stdio.h>
#include <string.h>

static Request step(Direction direction) {
    return request_command((Command){.type = COMMAND_MOVE, .direction = direction});
}

static Request click(Ui *ui, const View *view, Point at) {
    if (point_equal(at, NOWHERE))
        return NO_REQUEST;
    if (point_equal(at, view->at))
        return view->offer_count > 0 ? offers_open(ui, view) : ui_enter(ui, MODE_PACK);
    if (point_distance(at, view->at) == 1 && kind_info(view_spot(view, at).fixture)->wager)
        return wager_open(ui, view, at);
    if (point_distance(at, view->at) == 1)
        return step(direction_towards(view->at, at));
    if (view_monster_at(view, at))
        return look_open(ui, view, at);
    return ui_start_auto(ui, view, (AutoGoal){.type = AUTO_TRAVEL, .target = at});
}

static Request use_mouse(Ui *ui, const View *view, Key key) {
    const Point at = ui_clicked(ui, view, key);
    if (key.code == CODE_CLICK)
        return click(ui, view, at);
    if (key.code == CODE_RIGHT_CLICK && !point_equal(at, NOWHERE))
        return look_open(ui, view, at);
    return key.code == CODE_WHEEL_UP ? ui_enter(ui, MODE_LOG) : NO_REQUEST;
}

static Request point_to_help(Ui *ui, Key key) {
    char pressed[KEY_NAME_SIZE];
    char help[KEY_NAME_SIZE];
    snprintf(ui->note, sizeof ui->note, "%s does nothing here. Press %s for help.",
             key.code == '@' ? "That" : key_label(key.code, pressed),
             action_key(&ui->settings->keymap, ACTION_HELP, help));
    return NO_REQUEST;
}

/* If this key opened the pack too, holding it would drop everything. */
static Request point_to_pack(Ui *ui) {
    char pack[KEY_NAME_SIZE];
    snprintf(ui->note, sizeof ui->note, "To drop something, press %s first.",
             action_key(&ui->settings->keymap, ACTION_PACK, pack));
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
        return ui_start_auto(ui, view, (AutoGoal){.type = AUTO_EXPLORE});
    case ACTION_FIGHT:
        return ui_start_auto(ui, view, (AutoGoal){.type = AUTO_FIGHT});
    case ACTION_STAIRS:
        if (view_is_on_stairs(view))
            return request_command((Command){.type = COMMAND_DESCEND});
        if (auto_needs_stair_chosen(view))
            return stair_signs_open(ui, view);
        return ui_start_auto(ui, view, (AutoGoal){.type = AUTO_STAIRS});
    case ACTION_USE:
        return offers_open(ui, view);
    case ACTION_GO:
        return destinations_open(ui, view);
    case ACTION_TRADE:
        return trade_open(ui, view);
    case ACTION_THROW:
        return throw_open(ui, view);
    case ACTION_PACK:
        return pack_open(ui, view);
    case ACTION_DROP:
        return point_to_pack(ui);
    case ACTION_REVEAL:
        return view->sandbox ? request_command((Command){.type = COMMAND_REVEAL})
                             : point_to_help(ui, press.key);
    case ACTION_ABANDON:
        return view->sandbox ? (Request){.type = REQUEST_QUIT} : ui_enter(ui, MODE_ABANDON);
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
        ui_enter(ui, MODE_LOG);
    else if (press.action == ACTION_BUILD && !view->sandbox)
        ui_enter(ui, MODE_BUILD);
    else if (press.action == ACTION_HELP)
        ui_enter(ui, MODE_HELP);
    else
        return false;
    return true;
}

Request normal_press(Ui *ui, const View *view, Press press) {
    const bool far = press.far || ui->run_next;
    ui->run_next = false;
    ui->verb_asked = ui->verb_asked && press.action == ACTION_TRADE;
    if (press.key.code >= CODE_CLICK)
        return use_mouse(ui, view, press.key);
    if (!action_is_move(press.action))
        return act(ui, view, press);
    const Direction direction = (Direction)press.action;
    if (far)
        return ui_start_auto(ui, view, (AutoGoal){.type = AUTO_RUN, .direction = direction});
    if (kind_info(view_spot(view, point_step(view->at, direction)).fixture)->wager)
        return wager_open(ui, view, point_step(view->at, direction));
    return step(direction);
}

void normal_draw(Ui *ui) {
    const Scene *scene = &ui->scene;
    Direction way;
    draw_safe_steps(scene);
    if (ui->driver.guard.warning.type)
        draw_preview(scene, ui->driver.guard.held_back);
    if (!view_has_company(scene->view) && find_chest(scene->view, scene->view->at, &way))
        draw_earshot(scene, (Command){.type = COMMAND_MOVE, .direction = way});
    const char *note = ui->driver.running ? "Any key stops." : ui->note;
    /* In company the footer lists the monsters, and a long note does not fit it. */
    const bool among_messages =
        note[0] != '\0' &&
        (view_has_company(scene->view) || (int32_t)strlen(note) > scene->regions.footer.width - 2);
    const bool pointing = note[0] == '\0' && draw_pointed(ui);
    draw_footer(scene, pointing ? 0 : draw_messages(scene, among_messages ? note : NULL));
    if (note[0] != '\0' && !among_messages)
        draw_prompt(scene, ui->driver.running ? INK_PLAIN : tone_ink(scene->palette, TONE_WARNING),
                    note);
}
