/* Choosing where to dig, among the walls of the room that ring hollow. */
#include "ui/screen/modes/modes.h"

#include "auto/verb.h"
#include "base/memory.h"
#include "base/text.h"
#include "ui/cells.h"
#include "ui/screen/caption.h"
#include "ui/screen/preview.h"
#include "ui/words/signs.h"

#include <stdio.h>

/* In a fight, any wall that is at hand; otherwise the one that saves the most. */
static Point likeliest_wall(const View *view, const DigSites *sites) {
    DigSite site;
    for (Direction way = NORTH; view_is_in_fight(view) && way < (Direction)STRAIGHT_DIRECTIONS;
         way++)
        if (view_dig_site(view, point_step(view->at, way), &site))
            return site.wall;
    return sites->items[0].wall;
}

Request dig_open(Ui *ui, const View *view, int32_t slot) {
    ui->sites = view_best_dig_sites(view);
    if (ui->sites.count == 0) {
        ui_enter(ui, MODE_NORMAL);
        return ui_say(ui, view, TONE_PLAIN, NO_DIG_SITES);
    }
    ui->aimed_slot = slot;
    ui->cursor = likeliest_wall(view, &ui->sites);
    return ui_enter(ui, MODE_DIG);
}

static Point next_wall(const DigSites *sites, Point cursor) {
    for (int32_t i = 0; i + 1 < sites->count; i++)
        if (point_equal(sites->items[i].wall, cursor))
            return sites->items[i + 1].wall;
    return sites->items[0].wall;
}

static Command dig_command(const Ui *ui) {
    return (Command){.type = COMMAND_USE, .slot = ui->aimed_slot, .target = ui->cursor};
}

static AutoGoal dig_goal(const Ui *ui) {
    return (AutoGoal){.type = AUTO_DIG, .target = ui->cursor, .slot = ui->aimed_slot};
}

Request dig_press(Ui *ui, const View *view, Press press) {
    if (press.action == ACTION_BACK || press.key.code == CODE_RIGHT_CLICK)
        return ui_enter(ui, MODE_NORMAL);
    DigSite site;
    const bool is_last = point_equal(ui->cursor, ui->sites.items[ui->sites.count - 1].wall);
    if (press.action == ACTION_FIGHT && is_last && ui->aimed_slot == VERB_SLOT &&
        !point_equal(first_verb_target(view), NOWHERE))
        return aim_verb_at(ui, first_verb_target(view));
    if (press.action == ACTION_FIGHT)
        ui->cursor = next_wall(&ui->sites, ui->cursor);
    else if (!cursor_confirmed(ui, view, press) && press.action != ACTION_TRADE)
        cursor_move(ui, view, press);
    else if (!view_dig_site(view, ui->cursor, &site))
        return NO_REQUEST;
    else if (point_equal(site.stand, view->at))
        return request_command(dig_command(ui));
    else
        return ui_start_auto(ui, view, dig_goal(ui));
    return NO_REQUEST;
}

static void draw_tunnel(const Scene *scene, const RdBore *tunnel) {
    for (int32_t i = 0; i < tunnel->length; i++) {
        Cell *cell = scene_cell(scene, rd_bore_cell(tunnel, i));
        if (!cell)
            continue;
        *cell = spot_cell(scene->palette, scene->theme, (Spot){.ground = GROUND_CORRIDOR});
        cell_shade(cell, scene->palette, SHADING_ROUTE);
    }
}

/* From beside the wall it takes one turn, and otherwise a walk comes first. */
static void draw_dig(Ui *ui, const DigSite *site) {
    Scene *scene = &ui->scene;
    if (point_equal(site->stand, scene->view->at))
        draw_preview(scene, dig_command(ui));
    else
        draw_planned_route(scene, ui->driver.action, dig_goal(ui));
    draw_tunnel(scene, &site->tunnel);
    scene->pointed = rect_including(scene->pointed, site->tunnel.to);
}

void dig_draw(Ui *ui) {
    const Scene *scene = &ui->scene;
    const View *view = scene->view;
    const Ink good = tone_ink(scene->palette, TONE_GOOD);
    for (int32_t i = 0; i < ui->sites.count; i++) {
        Cell *cell = scene_cell(scene, ui->sites.items[i].wall);
        if (cell)
            *cell = (Cell){{'*', '*'}, ink_inverted(good)};
    }
    DigSite site;
    const bool rings = view_dig_site(view, ui->cursor, &site);
    if (rings)
        draw_dig(ui, &site);
    cursor_draw(ui);
    char question[WORDS_SIZE], answer[WORDS_SIZE];
    snprintf(question, sizeof question, "Where will you dig? Each * has a room behind it. %s left.",
             amount_of(hero_item(&view->hero, ui->aimed_slot).count, "use").text);
    const CaptionPart parts[] = {{INK_PLAIN, question},
                                 rings ? (CaptionPart){site.saves ? good : INK_QUIET,
                                                       dig_site_words(&view->signs, &site, answer)}
                                       : (CaptionPart){tone_ink(scene->palette, TONE_WARNING),
                                                       "No room can be reached through there."}};
    draw_caption(scene, ui->cursor, parts, COUNT_OF(parts));
    const Hint hints[] = {
        {ACTION_CONFIRM, rings && !point_equal(site.stand, view->at) ? "go and dig" : "dig"},
        {ACTION_BACK, "back"},
        {ACTION_FIGHT, "next wall"},
        {ACTION_NORTH, "aim"},
        {0}};
    draw_hints(scene, hints);
}
