#include "ui/screen/hud/footer.h"

#include "ui/screen/buttons.h"
#include "ui/screen/hud/footer_row.h"

#include <string.h>

enum { BAND_BACK = 235 };

/* The gaps have the ink of most words, since each change of ink is sent to the terminal. */
Footer footer_begin(const Scene *scene) {
    const Rect area = scene->regions.footer;
    canvas_fill(scene->canvas, area, GLYPH_BLANK, INK_QUIET);
    scene_button(scene, area, CODE_NONE);
    return (Footer){scene, {area.x + 1, area.y}, area.x + area.width - 1};
}

void footer_finish(const Scene *scene) {
    const Rect area = scene->regions.footer;
    Cell *row = &scene->canvas->cells[grid_index(scene->canvas->size, (Point){area.x, area.y})];
    for (int32_t x = 0; x < area.width; x++)
        if (row[x].ink.back == CANVAS_BACK)
            row[x].ink.back = BAND_BACK;
}

const char *hint_key(const Keymap *keymap, Action action, char name[KEY_NAME_SIZE]) {
    if (action_is_move(action) && keymap_action(keymap, CODE_UP) == ACTION_NORTH)
        return "Arrows";
    return action_key(keymap, action, name);
}

static int32_t hint_columns(const Footer *footer, Hint hint) {
    char name[KEY_NAME_SIZE];
    const char *key = hint_key(footer->scene->keymap, hint.action, name);
    return (int32_t)(strlen(key) + 1 + strlen(hint.what));
}

static void add_hint(Footer *footer, Hint hint, Ink ink) {
    const Scene *scene = footer->scene;
    char name[KEY_NAME_SIZE];
    scene_button(scene, (Rect){footer->at.x, footer->at.y, hint_columns(footer, hint), 1},
                 scene->keymap->keys[action_is_move(hint.action) ? ACTION_SOUTH : hint.action][0]);
    const char *key = hint_key(scene->keymap, hint.action, name);
    footer->at.x = canvas_text(scene->canvas, footer->at, INK_STRONG, key) + 1;
    footer->at.x = canvas_text(scene->canvas, footer->at, ink, hint.what) + FOOTER_GAP;
}

static bool can_show(const Footer *footer, Hint hint) {
    char name[KEY_NAME_SIZE];
    return hint.what && hint_key(footer->scene->keymap, hint.action, name)[0] != '\0' &&
           hint_columns(footer, hint) <= footer_room(footer);
}

void footer_add(Footer *footer, Hint hint) {
    if (can_show(footer, hint))
        add_hint(footer, hint, INK_QUIET);
}

void footer_add_right(Footer *footer, Hint hint, Ink ink) {
    if (!can_show(footer, hint))
        return;
    Footer right = *footer;
    right.at.x = footer->end - hint_columns(footer, hint);
    footer->end = right.at.x - FOOTER_GAP;
    add_hint(&right, hint, ink);
}

void footer_add_named(Footer *footer, Cell cell, Ink ink, const char *text) {
    if (2 + (int32_t)strlen(text) > footer_room(footer))
        return;
    canvas_put(footer->scene->canvas, footer->at, cell.glyph, cell.ink);
    const Point after = {footer->at.x + 2, footer->at.y};
    footer->at.x = canvas_text(footer->scene->canvas, after, ink, text) + FOOTER_GAP;
}

void footer_add_named_right(Footer *footer, Cell cell, const char *text) {
    Footer right = *footer;
    right.at.x = footer->end - 2 - (int32_t)strlen(text);
    if (right.at.x < footer->at.x)
        return;
    footer->end = right.at.x - FOOTER_GAP;
    footer_add_named(&right, cell, INK_QUIET, text);
}

void draw_hints(const Scene *scene, const Hint *hints) {
    Footer footer = footer_begin(scene);
    for (; hints->what; hints++)
        footer_add(&footer, *hints);
    footer_finish(scene);
}

void draw_prompt(const Scene *scene, Ink ink, const char *text) {
    const Footer footer = footer_begin(scene);
    canvas_wrap(scene->canvas, (Rect){footer.at.x, footer.at.y, footer.end - footer.at.x, 1}, ink,
                text);
    footer_finish(scene);
}

void draw_note(const Scene *scene, const char *text) {
    const Rect footer = scene->regions.footer;
    const Ink ink = tone_ink(scene->palette, TONE_WARNING);
    const int32_t rows = canvas_wrap(scene->canvas, (Rect){0, 0, footer.width - 2, 0}, ink, text);
    const int32_t top = footer.y + 1 - rows;
    canvas_fill(scene->canvas, (Rect){footer.x, top, footer.width, rows}, GLYPH_BLANK, INK_PLAIN);
    canvas_wrap(scene->canvas, (Rect){footer.x + 1, top, footer.width - 2, rows}, ink, text);
    footer_finish(scene);
}
