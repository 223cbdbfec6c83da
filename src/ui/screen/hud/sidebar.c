#include "ui/screen/hud/sidebar.h"

#include "ui/screen/hud/health.h"
#include "ui/words/descriptions.h"

#include <stdio.h>

enum { GAUGE_WIDTH = 5, GEAR_ROWS = 3 };

typedef struct {
    const Scene *scene;
    Point at;
    int32_t width, bottom;
} Column;

static void add_text(Column *column, int32_t indent, Ink ink, const char *text) {
    if (column->at.y < column->bottom)
        canvas_printf(column->scene->canvas, (Point){column->at.x + indent, column->at.y++}, ink,
                      "%.*s", column->width - indent, text);
}

static void add_item(Column *column, Item item, const char *note) {
    const Kind kind = item.kind;
    if (kind == KIND_NONE || column->at.y >= column->bottom)
        return;
    const Cell cell = kind_cell(column->scene->palette, kind);
    char text[2 * WORDS_SIZE];
    snprintf(text, sizeof text, "%s %s", item_name(item).text, note);
    canvas_put(column->scene->canvas, column->at, cell.glyph, cell.ink);
    add_text(column, 2, INK_PLAIN, text);
}

static void add_gear(Column *column) {
    const View *view = column->scene->view;
    char note[WORDS_SIZE];
    snprintf(note, sizeof note, "%d", view->damage);
    add_item(column, view->hero.weapon, note);
    add_item(column, view->hero.armour, "");
    for (int32_t i = 0; i < PACK_SLOTS; i++) {
        const Item slot = view->hero.pack[i];
        snprintf(note, sizeof note, "x%d", slot.count);
        add_item(column, slot, slot.count > 1 ? note : "");
    }
    for (int32_t i = 0; i < view->hero.owned_count; i++)
        add_item(column, one_of(view->hero.owned[i]), "");
}

static void add_monster(Column *column, const Sighting *monster) {
    char text[WORDS_SIZE];
    snprintf(text, sizeof text, "%d/%d", monster->health, monster->max_health);
    add_item(column, (Item){(KindId)monster->kind, (KindId)monster->elite, 1}, text);
    draw_gauge(column->scene, (Point){column->at.x + 2, column->at.y}, GAUGE_WIDTH, monster->health,
               monster->max_health);
    const bool alert = monster->mood == MOOD_HUNTING && !monster->sensed;
    const Ink ink = alert ? tone_ink(column->scene->palette, TONE_WARNING) : INK_QUIET;
    /* There is room for one of the two, and the ink already says that it hunts. */
    const char *shield = shield_words(monster);
    const bool only_hunts = alert && !monster->winding_up && !leading_status(monster);
    add_text(column, 3 + GAUGE_WIDTH, ink,
             only_hunts && *shield ? shield + 1 : state_words(monster));
}

static void add_monsters(Column *column) {
    const View *view = column->scene->view;
    const int32_t room = (column->bottom - column->at.y - GEAR_ROWS - 1) / 2;
    const int32_t shown = clamp32(room, 0, view->sighting_count);
    for (int32_t i = 0; i < shown; i++)
        add_monster(column, &view->sightings[i]);
    char text[WORDS_SIZE];
    snprintf(text, sizeof text, "and %d more", view->sighting_count - shown);
    if (shown < view->sighting_count)
        add_text(column, 0, INK_QUIET, text);
    if (view->sighting_count == 0)
        add_text(column, 0, INK_QUIET, "no monsters");
    for (int32_t i = 0; i < min32(view->ally_count, room - shown - 1); i++)
        add_monster(column, &view->allies[i]);
}

void draw_sidebar(const Scene *scene) {
    const Rect area = scene->regions.sidebar;
    Column column = {scene, {area.x + 2, area.y}, area.width - 2, area.y + area.height};
    canvas_fill(scene->canvas, (Rect){area.x, area.y, 1, area.height}, (Glyph){u'│', '|'},
                INK_FAINT);
    add_text(&column, 0, theme_ink(scene->theme), "In sight");
    add_monsters(&column);
    /* The gear keeps its place unless a crowd needs the room, so that it is seldom redrawn. */
    column.at.y = max32(column.at.y + 1, area.y + area.height * 2 / 5);
    add_text(&column, 0, theme_ink(scene->theme), "Carried");
    add_gear(&column);
}
