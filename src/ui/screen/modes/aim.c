/* Aiming. The rules' own function gives the path and the blast, and a dry run who is hurt. */
#include "ui/screen/modes/modes.h"

#include "auto/verb.h"
#include "base/memory.h"
#include "base/text.h"
#include "game/dry_run.h"
#include "ui/cells.h"
#include "ui/screen/caption.h"
#include "ui/screen/hud/footer.h"
#include "ui/screen/preview.h"
#include "ui/words/descriptions.h"
#include "ui/words/previews.h"
#include "ui/words/sentences.h"
#include "ui/words/side_effects.h"

#include <stdio.h>

static Kind aimed_kind(const Ui *ui, const View *view) {
    return ui->aimed_slot == NO_SLOT ? view->hero.weapon.kind
                                     : hero_item(&view->hero, ui->aimed_slot).kind;
}

static Command command_at(const Ui *ui, Point target) {
    const CommandType type = ui->aimed_slot == NO_SLOT ? COMMAND_STRIKE : COMMAND_USE;
    return (Command){.type = type, .slot = ui->aimed_slot, .target = target};
}

static Command aimed_command(const Ui *ui) {
    return command_at(ui, ui->cursor);
}

static bool would_hurt_ally(const Ui *ui, const View *view, Point target) {
    const Preview preview = preview_of(view, command_at(ui, target));
    return preview_hurts_ally(&preview);
}

static bool is_aimed_at_hand(Kind kind) {
    return kind_info(kind)->aim == AIM_DOOR;
}

/* The likely targets are the monsters in sight, and then for a door the cells round the player. */
static int32_t monster_targets(const View *view, Kind kind) {
    return is_aimed_at_hand(kind) && !kind_has(kind, TAG_VERSATILE) ? 0 : view->sighting_count;
}

static int32_t target_count(const View *view, Kind kind) {
    return monster_targets(view, kind) + (is_aimed_at_hand(kind) ? DIRECTIONS : 0);
}

static Point target_at(const View *view, Kind kind, int32_t index) {
    const int32_t way = index - monster_targets(view, kind);
    return way < 0 ? view->sightings[index].at : point_step(view->at, (Direction)way);
}

/* The next target after the cursor that can be hit, and hurts no ally; failing that, the cursor
 * stays. */
static Point next_target(const Ui *ui, const View *view) {
    const Kind kind = aimed_kind(ui, view);
    const int32_t count = target_count(view, kind);
    int32_t start = 0;
    for (int32_t i = 0; i < count; i++)
        if (start == 0 && point_equal(target_at(view, kind, i), ui->cursor))
            start = i + 1;
    for (int32_t i = 0; i < count; i++) {
        Flight flight;
        const Point target = target_at(view, kind, (start + i) % count);
        const bool listed_twice =
            (start + i) % count >= monster_targets(view, kind) && view_monster_at(view, target);
        if (!listed_twice && view_aim(view, kind, target, &flight) == ACCEPTED &&
            !would_hurt_ally(ui, view, target))
            return target;
    }
    return ui->cursor;
}

/* The health that it would cost the monsters; 0 if it would harm the player or an ally. */
static int32_t clean_harm(const Ui *ui, const View *view, Point target) {
    Flight flight;
    if (!(view_spot(view, target).flags & SPOT_VISIBLE) ||
        view_aim(view, aimed_kind(ui, view), target, &flight) != ACCEPTED)
        return 0;
    const Preview preview = preview_of(view, command_at(ui, target));
    int32_t harm = 0;
    for (int32_t i = 0; i < view->sighting_count; i++)
        harm += min32(preview.outcomes[i].harm_by_player, view->sightings[i].health);
    return preview.own_cause || preview_hurts_ally(&preview) ? 0 : harm;
}

/* For when no monster can be aimed at: the square from which a blast or a spark would do the most,
 * or else the nearest monster. */
static Point best_square(const Ui *ui, const View *view) {
    Point best = view->sightings[0].at;
    int32_t most = 0;
    if (!view_has_dry_runs(view) || kind_info(aimed_kind(ui, view))->aim != AIM_CELL)
        return best;
    EACH_CELL(at, rect_around(view->at, kind_info(aimed_kind(ui, view))->range)) {
        const int32_t harm = clean_harm(ui, view, at);
        if (harm > most) {
            most = harm;
            best = at;
        }
    }
    return best;
}

Request aim_open(Ui *ui, const View *view, int32_t slot) {
    if (kind_info(hero_item(&view->hero, slot).kind)->aim == AIM_WALL)
        return dig_open(ui, view, slot);
    ui->aimed_slot = slot;
    ui->aimed_by_hand = false;
    ui->cursor = view->at;
    ui->cursor = next_target(ui, view);
    const bool at_monsters = !is_aimed_at_hand(aimed_kind(ui, view));
    if (at_monsters && point_equal(ui->cursor, view->at) && view_has_company(view))
        ui->cursor = best_square(ui, view);
    return ui_enter(ui, MODE_AIM);
}

Request aim_verb_at(Ui *ui, Point target) {
    ui->aimed_slot = VERB_SLOT;
    ui->aimed_by_hand = false;
    ui->cursor = target;
    return ui_enter(ui, MODE_AIM);
}

static Refusal check_at_hand(const View *view, Kind trade) {
    Refusal refusal = view_check_use(view, trade, view->at);
    for (Direction way = NORTH; refusal && way < (Direction)DIRECTIONS; way++) {
        const Point at = point_step(view->at, way);
        if (ground_is_door(view_spot(view, at).ground) || view_monster_at(view, at))
            refusal = view_check_use(view, trade, at);
    }
    return refusal;
}

/* With nobody in sight it asks first, since the key is often pressed only to see what it does. */
static Request use_unaimed_verb(Ui *ui, const View *view) {
    ui->verb_asked = !ui->verb_asked && !view_has_company(view);
    if (!ui->verb_asked)
        return request_command((Command){.type = COMMAND_USE, .slot = VERB_SLOT});
    char key[KEY_NAME_SIZE];
    snprintf(ui->note, sizeof ui->note, "No monster is in sight. Press %s again to %s (%d left).",
             action_key(&ui->settings->keymap, ACTION_TRADE, key),
             kind_info(view->hero.trade)->verb, view->hero.verb_uses);
    return NO_REQUEST;
}

/* With a monster in sight the key is meant for it, so a tunnel takes a second press. */
static Request offer_tunnel(Ui *ui, const View *view) {
    ui->verb_asked = !ui->verb_asked && view_has_company(view);
    if (!ui->verb_asked)
        return dig_open(ui, view, VERB_SLOT);
    char key[KEY_NAME_SIZE];
    snprintf(ui->note, sizeof ui->note, "No monster is in line. Press %s again to dig a wall.",
             action_key(&ui->settings->keymap, ACTION_TRADE, key));
    return NO_REQUEST;
}

Request trade_open(Ui *ui, const View *view) {
    const Kind trade = view->hero.trade;
    const Aim aim = kind_info(trade)->aim;
    const Point victim = best_verb_target(view);
    if (!point_equal(victim, NOWHERE))
        return aim_verb_at(ui, victim);
    const Refusal refusal = view->hero.verb_uses <= 0 ? REFUSED_NO_USES
                            : aim == AIM_DOOR         ? check_at_hand(view, trade)
                            : aim == AIM_NONE         ? view_check_use(view, trade, view->at)
                                                      : ACCEPTED;
    if (refusal)
        return ui_say(ui, view, TONE_PLAIN, refusal_text(refusal));
    if (aim == AIM_WALL)
        return offer_tunnel(ui, view);
    return aim == AIM_NONE ? use_unaimed_verb(ui, view) : aim_open(ui, view, VERB_SLOT);
}

/* For the sapper, the walls come after the last monster. */
static Request go_to_next_target(Ui *ui, const View *view) {
    const Sighting *last = view_monster_at(view, ui->cursor);
    ui->cursor = next_target(ui, view);
    if (kind_info(aimed_kind(ui, view))->aim == AIM_WALL && last &&
        view_monster_at(view, ui->cursor) <= last && view_best_dig_sites(view).count > 0)
        return dig_open(ui, view, ui->aimed_slot);
    return NO_REQUEST;
}

static bool would_catch_player(const Ui *ui, const View *view) {
    const Preview preview = preview_of(view, aimed_command(ui));
    return preview.own_harm > preview_of_waiting(view).own_harm ||
           kind_has(preview.own_status, TAG_HELPLESS) || kind_has(preview.own_status, TAG_ROOTED);
}

/* A shot that would be refused keeps the mode open, where the caption says why. */
static Request let_fly(Ui *ui, const View *view, Press press) {
    Flight flight;
    const Refusal refusal = view_aim(view, aimed_kind(ui, view), ui->cursor, &flight);
    const bool is_rash = !ui->aimed_by_hand && would_catch_player(ui, view);
    const bool unaimed =
        point_equal(ui->cursor, view->at) && (press.action == ACTION_THROW || is_rash);
    if (refusal != ACCEPTED || unaimed) {
        snprintf(ui->note, sizeof ui->note, "Move the cursor to a target, or go back.");
        return NO_REQUEST;
    }
    if (!ui->aimed_by_hand && would_hurt_ally(ui, view, ui->cursor)) {
        snprintf(ui->note, sizeof ui->note,
                 "That would hurt your ally. Aim it yourself, or go back.");
        return NO_REQUEST;
    }
    /* One that would kill them is asked about by the guard. */
    if (is_rash && !preview_of(view, aimed_command(ui)).dies) {
        char key[KEY_NAME_SIZE];
        snprintf(ui->note, sizeof ui->note, "That would catch you too. Press %s to go ahead.",
                 action_key(&ui->settings->keymap, ACTION_CONFIRM, key));
        ui->aimed_by_hand = true;
        return NO_REQUEST;
    }
    return request_command(aimed_command(ui));
}

/* Then a direction key names a neighbour of the player, wherever the cursor is. */
static bool reaches_only_neighbours(const Ui *ui, const View *view) {
    const Kind kind = aimed_kind(ui, view);
    Flight flight;
    for (const Sighting *one = view->sightings; one < view->sightings + view->sighting_count; one++)
        if (point_distance(view->at, one->at) > 1 &&
            view_aim(view, kind, one->at, &flight) == ACCEPTED)
            return false;
    return is_aimed_at_hand(kind);
}

Request aim_press(Ui *ui, const View *view, Press press) {
    if (press.action == ACTION_BACK || press.key.code == CODE_RIGHT_CLICK)
        return ui_enter(ui, MODE_NORMAL);
    if (cursor_confirmed(ui, view, press) ||
        press.action == (ui->aimed_slot == VERB_SLOT ? ACTION_TRADE : ACTION_THROW))
        return let_fly(ui, view, press);
    if (press.action == ACTION_FIGHT)
        return go_to_next_target(ui, view);
    if (action_is_move(press.action) && reaches_only_neighbours(ui, view)) {
        const Point next = point_step(view->at, (Direction)press.action);
        ui->cursor = size_contains(view->size, next) ? next : ui->cursor;
        ui->aimed_by_hand = true;
    } else if (cursor_move(ui, view, press)) {
        ui->aimed_by_hand = true;
    }
    return NO_REQUEST;
}

static void draw_flight(const Scene *scene, const Flight *flight, Ink ink, bool lands) {
    for (int32_t i = 0; i < flight->length; i++) {
        Cell *cell = scene_cell(scene, flight->path[i]);
        if (cell && !point_equal(flight->path[i], scene->view->at) &&
            !view_creature_at(scene->view, flight->path[i]))
            cell_overlay(cell, (Cell){lands ? (Glyph){u'•', '*'} : (Glyph){u'◦', '-'}, ink});
    }
    for (int32_t i = 0; lands && i < flight->blast_count; i++) {
        Cell *cell = scene_cell(scene, flight->blast[i]);
        if (cell)
            cell_shade(cell, scene->palette, SHADING_AFFECTED);
    }
}

static const char *aim_words(const Ui *ui, char text[WORDS_SIZE]) {
    const View *view = ui->scene.view;
    const KindInfo *aimed = kind_info(aimed_kind(ui, view));
    const Sighting *monster = view_monster_at(view, ui->cursor);
    const Earshot earshot = view_earshot(view, aimed_command(ui));
    char words[WORDS_SIZE];
    text[0] = '\0';
    if (ui->aimed_slot == VERB_SLOT)
        add_sentence(text, "where will you %s? %s left", aimed->verb,
                     amount_of(view->hero.verb_uses, "use").text);
    else
        add_sentence(text, "aiming the %s%s%s%s", aimed->name, monster ? " at " : "",
                     monster ? kind_the(monster->kind) : "",
                     monster ? sighting_words(monster, words) : "");
    if (earshot.rooms > 1)
        add_sentence(text, "%s", earshot_words(&earshot, words));
    return text;
}

/* What the thing does in general is told only if it would do nothing here. */
static void describe_shot(const Ui *ui, const Preview *preview, Refusal refusal) {
    const Scene *scene = &ui->scene;
    char question[WORDS_SIZE], victims[WORDS_SIZE], way[WORDS_SIZE], warning[WORDS_SIZE],
        about[WORDS_SIZE] = "";
    victims_words(preview, victims);
    detour_words(scene->view, preview, way);
    char words[WORDS_SIZE];
    add_sentence(victims, "%s", unharmed_words(scene->view, aimed_command(ui), preview, words));
    add_sentence(way, "%s", spread_words(scene->view, aimed_command(ui), words));
    if (!refusal && !*victims && !*way)
        kind_words(scene->view, aimed_kind(ui, scene->view), about);
    if (!refusal && !*victims && view_has_company(scene->view))
        add_sentence(victims, "would harm no monster this turn");
    const CaptionPart parts[] = {{INK_PLAIN, aim_words(ui, question)},
                                 {tone_ink(scene->palette, TONE_WARNING),
                                  refusal ? refusal_text(refusal) : risk_words(preview, warning)},
                                 {INK_STRONG, victims},
                                 {INK_PLAIN, way},
                                 {INK_QUIET, about}};
    draw_caption(scene, ui->cursor, parts, COUNT_OF(parts));
}

void aim_draw(Ui *ui) {
    const Scene *scene = &ui->scene;
    const Kind kind = aimed_kind(ui, scene->view);
    Flight flight;
    const Refusal refusal = view_aim(scene->view, kind, ui->cursor, &flight);
    draw_flight(scene, &flight, refusal == ACCEPTED ? INK_STRONG : INK_QUIET, refusal == ACCEPTED);
    const Preview preview = draw_preview(scene, aimed_command(ui));
    cursor_draw(ui);
    describe_shot(ui, &preview, refusal);
    const Hint hints[] = {{ACTION_CONFIRM, ui->aimed_slot == VERB_SLOT ? kind_info(kind)->verb
                                           : ui->aimed_slot == NO_SLOT ? "attack"
                                           : is_aimed_at_hand(kind)    ? "wedge it"
                                                                       : "use it"},
                          {ACTION_BACK, "back"},
                          {ACTION_FIGHT, "next"},
                          {ACTION_NORTH, "aim"},
                          {0}};
    draw_preview_hints(scene, &preview, hints);
}
