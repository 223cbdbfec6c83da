#include "ui/screen/hud/status.h"

#include "base/memory.h"
#include "base/text.h"
#include "ui/screen/hud/health.h"
#include "ui/words/descriptions.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { GAP = 2, SHORT_GAUGE = 5, LONG_GAUGE = 10, LOSS_COLUMNS = 3 };
enum { SEED_COLUMNS = 20, TURN_COLUMNS = 4, SEEP_SOON = 30, FIELD_SIZE = 96 };

/* From left to right. The last two stand at the right-hand end. */
typedef enum {
    FIELD_HEALTH,
    FIELD_DEPTH,
    FIELD_THEME,
    FIELD_SEEP,
    FIELD_UNDERFOOT,
    FIELD_STATE,
    FIELD_CARRIED,
    FIELD_TURN,
    FIELD_SEED,
    FIELD_COUNT
} FieldName;

typedef enum { FORM_HIDDEN, FORM_SHORT, FORM_LONG, FORM_FULL, FORM_COUNT } Form;

typedef struct {
    char texts[FORM_COUNT][FIELD_SIZE]; /* empty for a form that it does not have */
    Ink ink;
    Form form;
} Field;

/* Room goes to these in turn, and each that does not fit is passed over. */
static const struct {
    FieldName name;
    Form form;
    bool only_if_busy; /* with a loss, a status, a falling way out or something carried */
} CLAIMS[] = {
    {FIELD_HEALTH, FORM_SHORT, false}, {FIELD_UNDERFOOT, FORM_SHORT, false},
    {FIELD_DEPTH, FORM_SHORT, false},  {FIELD_SEEP, FORM_SHORT, false},
    {FIELD_STATE, FORM_SHORT, false},  {FIELD_CARRIED, FORM_SHORT, false},
    {FIELD_HEALTH, FORM_LONG, true},   {FIELD_TURN, FORM_SHORT, false},
    {FIELD_SEEP, FORM_LONG, true},     {FIELD_SEED, FORM_SHORT, false},
    {FIELD_HEALTH, FORM_LONG, false},  {FIELD_SEEP, FORM_LONG, false},
    {FIELD_STATE, FORM_LONG, false},   {FIELD_CARRIED, FORM_LONG, false},
    {FIELD_THEME, FORM_SHORT, false},  {FIELD_SEEP, FORM_FULL, false},
};

#define WRITE(field, form, ...) text_append((field)->texts[form], FIELD_SIZE, __VA_ARGS__)

/* Blanks keep the places of the gauge and of a loss, so that nothing moves when one comes. */
static void fill_health(Field *field, const View *view, int32_t loss) {
    const int32_t loss_columns = loss > 0 ? snprintf(NULL, 0, " -%d", loss) : 0;
    for (Form form = FORM_SHORT; form <= FORM_LONG; form++)
        WRITE(field, form, "HP %d/%d", max32(0, view->health), view->max_health);
    if (view->sandbox)
        return;
    WRITE(field, FORM_SHORT, " %*s", SHORT_GAUGE + loss_columns, "");
    WRITE(field, FORM_LONG, " %*s", LONG_GAUGE + max32(LOSS_COLUMNS, loss_columns), "");
}

/* A distant Seep is counted in tens, so that most steps do not redraw it. */
static void fill_seep(Field *field, const Scene *scene) {
    const View *view = scene->view;
    const bool distant = view->seep_turns >= SEEP_SOON;
    const int32_t turns = distant ? view->seep_turns / 10 * 10 : view->seep_turns;
    const char *more = distant ? "+" : "", *unit = turns == 1 ? "turn" : "turns";
    field->ink = hue_ink(scene->palette, view->seep_risen || !distant ? HUE_PINK : HUE_VIOLET);
    if (view->falls.next > 0) {
        const bool shuts = view->falls.next_shuts;
        const Amount left = amount_of(view->falls.next, "turn");
        WRITE(field, FORM_SHORT, "%s in %d", shuts ? "Falls" : "Scree", view->falls.next);
        WRITE(field, FORM_LONG, "%s in %s", shuts ? "Corridor falls" : "Scree ahead", left.text);
    } else if (view->falls.begun && turns == NO_SEEP) {
        WRITE(field, FORM_SHORT, "Collapse");
        WRITE(field, FORM_LONG, "Corridors falling");
    } else if (turns == NO_SEEP) {
        WRITE(field, FORM_SHORT, "%s", view->seep_risen ? "Flooded" : "");
    } else {
        WRITE(field, FORM_SHORT, "%s in %d%s", view->seep_risen ? "Flood" : "Seep", turns, more);
        WRITE(field, FORM_LONG, "%s %s", field->texts[FORM_SHORT], unit);
        WRITE(field, FORM_FULL, "%s in %d%s %s",
              view->seep_risen ? "Next room floods" : "Seep rises", turns, more, unit);
    }
}

/* The harmful ground that the player's own glyph hides. */
static const char *underfoot_words(const View *view) {
    const Spot spot = view_spot(view, view->at);
    if (spot_is_burning(spot))
        return "In fire";
    if ((spot.flags & SPOT_SEEP) && !spot_is_glassy(spot))
        return "In Seep";
    return spot.cover == KIND_SCREE ? "On scree" : "";
}

/* The player's statuses, as in "Held", and any bonus; or else whether the weapon is ready. */
static void fill_state(Field *field, const View *view) {
    const char *gap = "";
    for (int32_t i = 0; i < view->statuses.count; i++, gap = ", ") {
        const Affliction status = view->statuses.items[i];
        const char *name = kind_info(status.kind)->name;
        WRITE(field, FORM_SHORT, "%s%c%s", gap, toupper(name[0]), name + 1);
        WRITE(field, FORM_LONG, "%s%c%s (%s)", gap, toupper(name[0]), name + 1,
              amount_of(status.turns, "turn").text);
    }
    for (Form form = FORM_SHORT; view->bonus > 0 && form <= FORM_LONG; form++)
        WRITE(field, form, "%sDamage +%d", gap, view->bonus);
    if (field->texts[FORM_SHORT][0] == '\0' && is_reloading(view))
        WRITE(field, FORM_SHORT, "Reloading");
}

/* The keys and the plumb: "2 keys, plumb", or each by name. */
static void fill_carried(Field *field, const Hero *hero) {
    const char *key = "", *prize = "";
    int32_t keys = 0;
    for (int32_t i = 0; i < hero->owned_count; i++) {
        const KindInfo *info = kind_info(hero->owned[i]);
        const bool is_key = info->category == CATEGORY_KEY;
        if (!is_key && info->category != CATEGORY_PRIZE)
            continue;
        WRITE(field, FORM_LONG, "%s%s", *key || *prize ? ", " : "", info->name);
        *(is_key ? &key : &prize) = info->name;
        keys += is_key;
    }
    WRITE(field, FORM_SHORT, "%s%s%s", keys > 1 ? amount_of(keys, "key").text : key,
          *key && *prize ? ", " : "", prize);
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

static void fill_fields(Field fields[FIELD_COUNT], const Scene *scene, int32_t loss) {
    const View *view = scene->view;
    const Ink red = hue_ink(scene->palette, HUE_RED);
    char seed[SEED_TEXT_SIZE];
    fields[FIELD_HEALTH].ink = health_is_low(view) ? ink_inverted(red) : INK_STRONG;
    fields[FIELD_DEPTH].ink = INK_PLAIN;
    fields[FIELD_THEME].ink = theme_ink(scene->theme);
    fields[FIELD_UNDERFOOT].ink = ink_inverted(red);
    fields[FIELD_STATE].ink = tone_ink(scene->palette, TONE_WARNING);
    fields[FIELD_CARRIED].ink = INK_STRONG;
    fields[FIELD_TURN].ink = fields[FIELD_SEED].ink = INK_QUIET;
    fill_health(&fields[FIELD_HEALTH], view, loss);
    fill_seep(&fields[FIELD_SEEP], scene);
    WRITE(&fields[FIELD_UNDERFOOT], FORM_SHORT, "%s", underfoot_words(view));
    fill_state(&fields[FIELD_STATE], view);
    fill_carried(&fields[FIELD_CARRIED], &view->hero);
    WRITE(&fields[FIELD_TURN], FORM_SHORT, "Turn %-*d", TURN_COLUMNS, view->turn);
    if (scene_lesson(scene))
        return;
    WRITE(&fields[FIELD_DEPTH], FORM_SHORT, "Depth %d", view->level.depth);
    WRITE(&fields[FIELD_THEME], FORM_SHORT, "%s", theme_name(scene->theme));
    WRITE(&fields[FIELD_SEED], FORM_SHORT, "%s %s", scene->daily ? "Daily" : "Seed",
          seed_words(&view->seed, seed));
}

/* With the gap after it. */
static int32_t columns_of(const Field *field, Form form) {
    return field->texts[form][0] ? (int32_t)strlen(field->texts[form]) + GAP : 0;
}

static int32_t row_of(FieldName name, Rect area) {
    return area.height > 1 && name >= FIELD_UNDERFOOT;
}

static void choose_forms(Field fields[FIELD_COUNT], Rect area, bool busy) {
    int32_t spare[] = {area.width - 2 + GAP, area.width - 2 + GAP};
    for (int32_t i = 0; i < COUNT_OF(CLAIMS); i++) {
        Field *field = &fields[CLAIMS[i].name];
        int32_t *room = &spare[row_of(CLAIMS[i].name, area)];
        const int32_t more = columns_of(field, CLAIMS[i].form) - columns_of(field, field->form);
        if (columns_of(field, CLAIMS[i].form) > 0 && more <= *room &&
            (busy || !CLAIMS[i].only_if_busy)) {
            *room -= more;
            field->form = CLAIMS[i].form;
        }
    }
}

static void draw_health(const Scene *scene, Point at, const Field *field, int32_t loss) {
    const View *view = scene->view;
    const char *text = field->texts[field->form];
    const int length = (int)(strlen("HP ") + strcspn(text + strlen("HP "), " "));
    const Ink red = hue_ink(scene->palette, HUE_RED);
    at.x = canvas_printf(scene->canvas, at, field->ink, "%.*s", length, text) + 1;
    if (view->sandbox)
        return;
    at.x = 1 + draw_gauge_losing(scene, at, field->form == FORM_LONG ? LONG_GAUGE : SHORT_GAUGE,
                                 view->health, view->max_health, loss);
    if (loss > 0)
        canvas_printf(scene->canvas, at, loss >= view->health ? ink_inverted(red) : red, "-%d",
                      loss);
}

static void draw_unsaved_banner(const Scene *scene) {
    const Rect area = scene->regions.banner;
    const Ink ink = ink_inverted(hue_ink(scene->palette, HUE_RED));
    canvas_fill(scene->canvas, area, GLYPH_BLANK, ink);
    canvas_printf(scene->canvas, (Point){area.x + 1, area.y}, ink, "%.*s", area.width - 1,
                  scene->unsaved);
}

void draw_status(const Scene *scene, const Preview *preview) {
    const Rect area = scene->regions.status;
    const int32_t loss = scene->view->phase == PHASE_PLAYING ? preview->harm : 0;
    Field fields[FIELD_COUNT] = {0};
    fill_fields(fields, scene, loss);
    choose_forms(fields, area,
                 loss > 0 || scene->view->statuses.count > 0 || scene->view->falls.next > 0 ||
                     columns_of(&fields[FIELD_CARRIED], FORM_SHORT) > 0);
    canvas_fill(scene->canvas, area, GLYPH_BLANK, INK_PLAIN);
    int32_t next[] = {area.x + 1, area.x + 1};
    for (FieldName name = FIELD_HEALTH; name < FIELD_COUNT; name++) {
        const Field *field = &fields[name], *seed = &fields[FIELD_SEED];
        const int32_t row = row_of(name, area), columns = columns_of(field, field->form);
        if (name == FIELD_TURN)
            next[row] = area.x + area.width - 1 + GAP - columns - columns_of(seed, seed->form);
        const Point at = {next[row], area.y + row};
        if (name == FIELD_HEALTH)
            draw_health(scene, at, field, loss);
        else
            canvas_text(scene->canvas, at, field->ink, field->texts[field->form]);
        next[row] += columns;
    }
    if (scene->unsaved)
        draw_unsaved_banner(scene);
}
