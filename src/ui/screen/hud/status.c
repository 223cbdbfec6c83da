#include "ui/screen/hud/status.h"

#include "ui/screen/hud/health.h"
#include "ui/words/descriptions.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { GAP = 2, GAUGE_WIDTH = 10, SEED_COLUMNS = 20, TURN_COLUMNS = 9, SEEP_SOON = 30 };

/* A row that is filled from the left, leaving out what does not fit. */
typedef struct {
    Canvas *canvas;
    Point at;
    int32_t end;
} StatusRow;

static bool fits(const StatusRow *row, int32_t columns) {
    return row->at.x + columns <= row->end;
}

static int32_t field_columns(const char *text) {
    return text[0] != '\0' ? (int32_t)strlen(text) + GAP : 0;
}

static void add_field(StatusRow *row, Ink ink, const char *text) {
    if (text[0] != '\0' && fits(row, (int32_t)strlen(text)))
        row->at.x = canvas_text(row->canvas, row->at, ink, text) + GAP;
}

/* A distant Seep is counted in tens, so that most steps do not redraw it. */
static const char *seep_words(const View *view, char text[WORDS_SIZE]) {
    const int32_t turns = view->seep_turns;
    const char *name = view->seep_risen ? "Seep spreads" : "Seep in";
    if (view->falls.next > 0) {
        snprintf(text, WORDS_SIZE, "Way falls in %d", view->falls.next);
        return text;
    }
    if (turns == NO_SEEP)
        return view->seep_risen ? "Seep risen" : "";
    if (turns >= SEEP_SOON)
        snprintf(text, WORDS_SIZE, "%s %d+", name, turns / 10 * 10);
    else
        snprintf(text, WORDS_SIZE, "%s %d", name, turns);
    return text;
}

/* The fire or scree that the player's own glyph hides. */
static const char *underfoot_field(const View *view) {
    const Spot spot = view_spot(view, view->at);
    return spot_is_burning(spot) ? "In fire" : spot.cover == KIND_SCREE ? "On scree" : "";
}

/* The player's statuses, as in "Held", and any bonus; or else whether the weapon is ready. */
static const char *state_field(const View *view, char text[WORDS_SIZE]) {
    size_t used = 0;
    for (int32_t i = 0; i < view->statuses.count; i++) {
        const char *name = kind_info(view->statuses.items[i].kind)->name;
        used += (size_t)snprintf(text + used, WORDS_SIZE - used, "%s%c%s", i ? " " : "",
                                 toupper(name[0]), name + 1);
    }
    if (view->bonus > 0)
        used += (size_t)snprintf(text + used, WORDS_SIZE - used, "%sBlow +%d", used ? " " : "",
                                 view->bonus);
    return used ? text : is_reloading(view) ? "Reload" : "";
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

/* The seed is left out unless there is room for it after column `least`. Returns the column where
 * the turn starts. */
static int32_t draw_turn_and_seed(const Scene *scene, int32_t y, int32_t least) {
    const Rect area = scene->regions.status;
    char seed[SEED_TEXT_SIZE];
    char turn[WORDS_SIZE];
    const char *label = scene->daily ? "Daily " : "Seed ";
    const int32_t seed_columns =
        (int32_t)(strlen(label) + strlen(seed_words(&scene->view->seed, seed)));
    const int32_t turn_columns =
        max32(snprintf(turn, sizeof turn, "Turn %d", scene->view->turn), TURN_COLUMNS);
    const int32_t end = area.x + area.width - 1;
    const bool seeded = end - seed_columns - GAP - turn_columns >= least;
    const int32_t turn_x = end - turn_columns - (seeded ? seed_columns + GAP : 0);
    canvas_text(scene->canvas, (Point){turn_x, y}, INK_PLAIN, turn);
    if (seeded)
        canvas_printf(scene->canvas, (Point){end - seed_columns, y}, INK_QUIET, "%s%s", label,
                      seed);
    return turn_x;
}

/* The keys and the prize that the player carries. */
typedef struct {
    Kind kinds[MAX_OWNED];
    int32_t count;
    int32_t columns;        /* to name each, with a gap after it */
    char brief[WORDS_SIZE]; /* for where those do not fit: "2 keys, plumb" */
} Carried;

static Carried list_carried(const View *view) {
    Carried carried = {0};
    const char *key = "", *prize = "";
    int32_t keys = 0;
    for (int32_t i = 0; i < view->hero.owned_count; i++) {
        const Kind kind = view->hero.owned[i];
        const KindInfo *info = kind_info(kind);
        const bool is_key = info->category == CATEGORY_KEY;
        if (!is_key && info->category != CATEGORY_PRIZE)
            continue;
        carried.kinds[carried.count++] = kind;
        carried.columns += field_columns(info->name);
        *(is_key ? &key : &prize) = info->name;
        keys += is_key;
    }
    const char *comma = *key && *prize ? ", " : "";
    if (keys > 1)
        snprintf(carried.brief, WORDS_SIZE, "%d keys%s%s", keys, comma, prize);
    else
        snprintf(carried.brief, WORDS_SIZE, "%s%s%s", key, comma, prize);
    return carried;
}

static void add_carried(StatusRow *row, Palette palette, const Carried *carried) {
    if (!fits(row, carried->columns - GAP)) {
        add_field(row, INK_STRONG, carried->brief);
        return;
    }
    for (int32_t i = 0; i < carried->count; i++) {
        const KindInfo *info = kind_info(carried->kinds[i]);
        add_field(row, hue_ink(palette, info->hue), info->name);
    }
}

static void draw_unsaved_banner(const Scene *scene) {
    const Rect area = scene->regions.banner;
    const Ink ink = ink_inverted(hue_ink(scene->palette, HUE_RED));
    canvas_fill(scene->canvas, area, GLYPH_BLANK, ink);
    canvas_printf(scene->canvas, (Point){area.x + 1, area.y}, ink, "%.*s", area.width - 1,
                  scene->unsaved);
}

/* What does not fit gives way: first the theme, then the gauge, and last the seed; but a status
 * comes in a fight, when the gauge matters more than the seed. In two rows,
 * what is carried shares the second with the turn and the seed. */
void draw_status(const Scene *scene) {
    const View *view = scene->view;
    const Rect area = scene->regions.status;
    const bool two_rows = area.height > 1;
    char health[WORDS_SIZE], depth[WORDS_SIZE], seep_text[WORDS_SIZE];
    snprintf(health, sizeof health, "HP %d/%d", max32(0, view->health), view->max_health);
    snprintf(depth, sizeof depth, "Depth %d", view->level.depth);
    const char *seep = seep_words(view, seep_text);
    char state_text[WORDS_SIZE];
    const char *state = state_field(view, state_text);
    const char *underfoot = underfoot_field(view);
    const Carried carried = list_carried(view);
    const int32_t after_gauge = field_columns(underfoot) + field_columns(depth) +
                                field_columns(seep) + field_columns(state) +
                                (two_rows ? 0 : field_columns(carried.brief));
    const int32_t gauge = *state || *underfoot ? GAUGE_WIDTH + 1 : 0;

    const Point last_row = {area.x + 1, area.y + area.height - 1};
    const int32_t before_turn =
        two_rows ? field_columns(carried.brief) : field_columns(health) + gauge + after_gauge;
    const int32_t right = draw_turn_and_seed(scene, last_row.y, last_row.x + before_turn);
    StatusRow first = {scene->canvas, {area.x + 1, area.y}, two_rows ? area.width : right - 1};
    StatusRow second = {scene->canvas, last_row, right - 1};

    const Ink red = hue_ink(scene->palette, HUE_RED);
    add_field(&first, health_is_low(view) ? ink_inverted(red) : INK_STRONG, health);
    if (!view->sandbox && fits(&first, GAUGE_WIDTH + after_gauge)) {
        first.at.x--;
        first.at.x = draw_gauge(scene, first.at, GAUGE_WIDTH, view->health, view->max_health) + GAP;
    }
    const bool urgent = view->seep_risen || view->seep_turns < SEEP_SOON;
    add_field(&first, red, underfoot);
    add_field(&first, INK_PLAIN, depth);
    add_field(&first, hue_ink(scene->palette, urgent ? HUE_PINK : HUE_VIOLET), seep);
    add_field(&first, tone_ink(scene->palette, TONE_WARNING), state);
    add_carried(two_rows ? &second : &first, scene->palette, &carried);
    add_field(&first, theme_ink(scene->theme), theme_name(scene->theme));
    if (scene->unsaved)
        draw_unsaved_banner(scene);
}
