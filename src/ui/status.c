/* The status line: health and dangers on the left, the turn and the seed on the right. */
#include "scene.h"
#include "ui/words.h"

#include <stdio.h>
#include <string.h>

enum { GAP = 2, GAUGE_WIDTH = 10, SEED_COLUMNS = 20, TURN_COLUMNS = 9, SEEP_SOON = 30 };

/* A row that is filled from the left, leaving out what does not fit. */
typedef struct {
    Canvas *canvas;
    Point at;
    int32_t end;
} Strip;

static bool fits(const Strip *strip, int32_t columns) {
    return strip->at.x + columns <= strip->end;
}

static void add_field(Strip *strip, Ink ink, const char *text) {
    if (text[0] != '\0' && fits(strip, (int32_t)strlen(text)))
        strip->at.x = canvas_text(strip->canvas, strip->at, ink, text) + GAP;
}

static Ink health_ink(Palette palette, int32_t value, int32_t most) {
    const Hue hue = 3 * value <= most ? HUE_RED : 3 * value <= 2 * most ? HUE_YELLOW : HUE_GREEN;
    return hue_ink(palette, hue);
}

int32_t draw_gauge(const Scene *scene, Point at, int32_t width, int32_t value, int32_t most) {
    const int32_t filled = value >= most ? width
                           : value <= 0  ? 0
                                         : clamp32(value * width / most, 1, width - 1);
    canvas_fill(scene->canvas, (Rect){at.x, at.y, width, 1}, (Glyph){u'─', '-'}, INK_FAINT);
    canvas_fill(scene->canvas, (Rect){at.x, at.y, filled, 1}, (Glyph){u'■', '='},
                health_ink(scene->palette, value, most));
    return at.x + width;
}

/* A distant Seep is counted in tens, so that most steps do not redraw it. */
static const char *seep_words(const View *view, char text[WORDS_SIZE]) {
    const int32_t turns = view->seep_turns;
    const char *name = view->seep_risen ? "Seep spreads" : "Seep in";
    if (turns == NO_SEEP)
        return view->seep_risen ? "Seep risen" : "";
    if (turns >= SEEP_SOON)
        snprintf(text, WORDS_SIZE, "%s %d+", name, turns / 10 * 10);
    else
        snprintf(text, WORDS_SIZE, "%s %d", name, turns);
    return text;
}

/* A phrase is cut short; and one that holds the player's own glyph gives way to its number. */
static const char *seed_words(const Seed *seed, char text[SEED_TEXT_SIZE]) {
    const Seed number = {.value = seed->value};
    bool plain = true;
    for (const char *c = seed->phrase; *c; c++)
        plain = plain && *c != '@' && (unsigned char)*c < 0x80;
    if (strlen(seed_text(plain ? seed : &number, text)) > SEED_COLUMNS)
        memcpy(text + SEED_COLUMNS - 3, "...", sizeof "...");
    return text;
}

/* Returns the column where it starts. */
static int32_t draw_turn_and_seed(const Scene *scene, int32_t y) {
    const Rect area = scene->regions.status;
    char seed[SEED_TEXT_SIZE];
    char turn[WORDS_SIZE];
    const int32_t seed_columns = (int32_t)strlen(seed_words(&scene->view->seed, seed)) + 5;
    const int32_t turn_columns = snprintf(turn, sizeof turn, "Turn %d", scene->view->turn);
    const int32_t seed_x = area.x + area.width - 1 - seed_columns;
    const int32_t turn_x = seed_x - GAP - max32(turn_columns, TURN_COLUMNS);
    canvas_text(scene->canvas, (Point){turn_x, y}, INK_PLAIN, turn);
    canvas_printf(scene->canvas, (Point){seed_x, y}, INK_QUIET, "Seed %s", seed);
    return turn_x;
}

/* Keys and the plumb go by name where there is room, and otherwise by glyph. */
static void add_keys(Strip *strip, const Scene *scene) {
    for (Kind kind = KIND_PLUMB; kind <= KIND_BONE_KEY; kind++) {
        const KindInfo *info = kind_info(kind);
        const char glyph[] = {(char)info->ascii, '\0'};
        const bool roomy = fits(strip, (int32_t)strlen(info->name));
        if (scene->view->hero.owns[kind])
            add_field(strip, hue_ink(scene->palette, info->hue), roomy ? info->name : glyph);
    }
}

static void draw_unsaved_banner(const Scene *scene) {
    const Rect area = scene->regions.banner;
    const Ink ink = ink_inverted(hue_ink(scene->palette, HUE_RED));
    canvas_fill(scene->canvas, area, GLYPH_BLANK, ink);
    canvas_printf(scene->canvas, (Point){area.x + 1, area.y}, ink, "%.*s", area.width - 1,
                  scene->unsaved);
}

void draw_status(const Scene *scene) {
    if (scene->unsaved)
        draw_unsaved_banner(scene);
    const View *view = scene->view;
    const Rect area = scene->regions.status;
    const int32_t right = draw_turn_and_seed(scene, area.y + area.height - 1);
    Strip strip = {scene->canvas, {area.x + 1, area.y}, area.height > 1 ? area.width : right - 1};
    char text[WORDS_SIZE];
    char seep_text[WORDS_SIZE];
    const char *seep = seep_words(view, seep_text);
    const char *state = view->held ? "Held" : is_reloading(view) ? "Reload" : "";
    const bool urgent = view->seep_risen || view->seep_turns < SEEP_SOON;
    const bool low = health_is_low(view);

    snprintf(text, sizeof text, "HP %d/%d", max32(0, view->health), view->max_health);
    add_field(&strip, low ? ink_inverted(hue_ink(scene->palette, HUE_RED)) : INK_STRONG, text);
    const int32_t needed = snprintf(text, sizeof text, "Depth %d", view->depth) + 2 * GAP +
                           (int32_t)(strlen(seep) + strlen(state));
    if (!view->wandering && fits(&strip, GAUGE_WIDTH + needed)) {
        strip.at.x--;
        strip.at.x = draw_gauge(scene, strip.at, GAUGE_WIDTH, view->health, view->max_health) + GAP;
    }
    add_field(&strip, INK_PLAIN, text);
    add_field(&strip, hue_ink(scene->palette, urgent ? HUE_PINK : HUE_VIOLET), seep);
    add_field(&strip, tone_ink(scene->palette, TONE_WARNING), state);
    add_keys(&strip, scene);
    add_field(&strip, theme_ink(scene->theme), theme_name(scene->theme));
}
