/* Help: the goal, the keys as they are bound now, and a legend of what has been seen. */
#include "ui/screen/hud/health.h"
#include "ui/screen/modes/modes.h"

#include "ui/cells.h"
#include "ui/words/descriptions.h"
#include "ui/words/legend.h"

#include <stdio.h>
#include <string.h>

enum { HELP_WIDTH = 76, COLUMN_WIDTH = 36, KEY_COLUMNS = 7, KEYS_TEXT_SIZE = 96 };

static const Action COMPASS[3][3] = {{ACTION_NORTH_WEST, ACTION_NORTH, ACTION_NORTH_EAST},
                                     {ACTION_WEST, ACTION_NONE, ACTION_EAST},
                                     {ACTION_SOUTH_WEST, ACTION_SOUTH, ACTION_SOUTH_EAST}};

/* As many of an action's keys as fit in the columns, and always the first. */
static const char *keys_text(const Keymap *keymap, Action action, int32_t columns,
                             char text[KEYS_TEXT_SIZE]) {
    size_t used = 0;
    text[0] = '\0';
    for (int32_t i = 0; i < KEYS_PER_ACTION && keymap->keys[action][i] != CODE_NONE; i++) {
        char name[KEY_NAME_SIZE];
        key_label(keymap->keys[action][i], name);
        if (i == 0 || (int32_t)(used + 1 + strlen(name)) <= columns)
            used +=
                (size_t)snprintf(text + used, KEYS_TEXT_SIZE - used, "%s%s", i ? " " : "", name);
    }
    return text;
}

/* Each direction's keys lie that way from the player. */
static void write_compass(Page *page) {
    const int32_t columns = min32(page->canvas.size.width / 3, 16);
    const int32_t left = (page->canvas.size.width - 3 * columns) / 2;
    for (int32_t row = 0; row < 3; row++, page->y++)
        for (int32_t column = 0; column < 3; column++) {
            char text[KEYS_TEXT_SIZE] = "@";
            const Action action = COMPASS[row][column];
            if (action != ACTION_NONE)
                keys_text(page->scene->keymap, action, columns - 1, text);
            const int32_t x = left + column * columns + (columns - (int32_t)strlen(text)) / 2;
            const Ink ink = action == ACTION_NONE ? theme_ink(page->scene->theme) : INK_STRONG;
            canvas_text(&page->canvas, (Point){x, page->y}, ink, text);
        }
}

static bool applies(const Scene *scene, Action action) {
    const View *view = scene->view;
    if (action >= ACTION_PRACTICE && action <= ACTION_UNDO)
        return scene->practice;
    if (action == ACTION_SAME_SEED || action == ACTION_LESSON)
        return false; /* only the ending takes these, and shows them */
    if (view->sandbox)
        return action != ACTION_FIGHT && action != ACTION_THROW && action != ACTION_PACK &&
               action != ACTION_DROP && action != ACTION_TRADE && action != ACTION_BUILD &&
               action != ACTION_GO && action != ACTION_ABANDON;
    return action != (scene->practice ? ACTION_ABANDON : ACTION_REVEAL);
}

/* A wander is not saved. */
static const char *help_for(const View *view, Action action) {
    if (action == ACTION_REVEAL)
        return view->sandbox ? "reveal the level" : "show the way out";
    return view->sandbox && action == ACTION_QUIT ? "quit" : action_info(action)->help;
}

static void write_actions(Page *page) {
    Action actions[ACTION_COUNT];
    int32_t count = 0;
    for (Action action = ACTION_RUN; action < ACTION_COUNT; action++)
        if (applies(page->scene, action))
            actions[count++] = action;
    const int32_t columns = max32(1, page->canvas.size.width / COLUMN_WIDTH);
    const int32_t rows = (count + columns - 1) / columns;
    for (int32_t i = 0; i < count; i++) {
        char keys[KEYS_TEXT_SIZE];
        const int32_t x = i / rows * (page->canvas.size.width / columns);
        Point at = {x, page->y + i % rows};
        page_add_button(page, (Button){.area = {x, at.y, COLUMN_WIDTH - 2, 1},
                                       .code = page->scene->keymap->keys[actions[i]][0],
                                       .leaves_dialog = true});
        at.x = canvas_text(&page->canvas, at, INK_STRONG,
                           keys_text(page->scene->keymap, actions[i], KEY_COLUMNS - 1, keys));
        at.x = max32(at.x + 1, x + KEY_COLUMNS);
        canvas_text(&page->canvas, at, INK_PLAIN, help_for(page->scene->view, actions[i]));
    }
    page->y += rows;
}

static void write_entries(Page *page, int32_t first, int32_t end) {
    const Scene *scene = page->scene;
    for (int32_t i = first; i < end; i++) {
        LegendEntry entry = legend_entry(i);
        entry.spot.flags |= SPOT_VISIBLE;
        page_entry(page,
                   i < LEGEND_TOPICS ? spot_cell(scene->palette, scene->theme, entry.spot)
                                     : (Cell){GLYPH_BLANK, INK_PLAIN},
                   entry.name, entry.about);
    }
}

static void write_met(Page *page, const char *heading, Family family) {
    EACH_KIND(kind) {
        if (family_of(kind) != family || !page->scene->view->hero.met[kind])
            continue;
        if (heading)
            page_heading(page, heading);
        heading = NULL;
        page_kind(page, kind);
    }
}

static void write_fight_key(Page *page) {
    const Scene *scene = page->scene;
    const Spot floor = {.ground = GROUND_FLOOR, .flags = SPOT_VISIBLE};
    Sighting monster = {.kind = KIND_CRUMBLER, .mood = MOOD_ASLEEP};
    page_entry(page, monster_cell(scene->palette, &monster, floor), "monster",
               "It is not hunting you.");
    monster.mood = MOOD_HUNTING;
    page_entry(page, monster_cell(scene->palette, &monster, floor), "hunter",
               "A monster that is hunting you.");
    monster.elite = KIND_SHIELDED;
    page_entry(page, monster_cell(scene->palette, &monster, floor), "elite hunter",
               "It has one extra power.");
    page_entry(page, shaded_floor_cell(scene->palette, SHADING_SAFE), "safe step",
               "Stepping here costs no HP this turn.");
    page_entry(page, gauge_loss_cell(scene->palette), "in the HP bar",
               "The HP that you lose if you stay where you are.");
}

static void write_legend(Page *page) {
    page_heading(page, "Each door's mark tells you what it leads to");
    write_entries(page, 0, LEGEND_MARKS);
    if (page->scene->view->hero.met[KIND_KEYSTONE])
        page_entry(page, kind_cell(page->scene->palette, KIND_KEYSTONE), "keystone",
                   "Pull it, and its corridor falls.");
    page_text(page, 0, INK_QUIET,
              "A shut door is a block, or is underlined. An open door shows only its mark.");
    page_heading(page, "The map");
    const View *view = page->scene->view;
    write_entries(page, LEGEND_MARKS, view->sandbox ? LEGEND_WANDERING : LEGEND_TOPICS);
    if (view->sandbox)
        return;
    write_fight_key(page);
    page_heading(page, "Good to know");
    write_entries(page, LEGEND_TOPICS, LEGEND_COUNT);
    write_met(page, "Trades, traits, elites and statuses you have met", FAMILY_NONE);
    write_met(page, "Monsters you have met", FAMILY_MONSTERS);
    write_met(page, "Items you have seen", FAMILY_ITEMS);
    write_met(page, "Other things you have seen", FAMILY_FEATURES);
}

/* Look mode gives these keys other meanings. */
static void write_look_keys(Page *page) {
    const Keymap *keymap = page->scene->keymap;
    char more[KEY_NAME_SIZE], next[KEY_NAME_SIZE], go[KEY_NAME_SIZE], text[WORDS_SIZE];
    snprintf(text, sizeof text,
             "When looking: %s reads more, %s finds the next thing, %s goes there.",
             action_key(keymap, ACTION_USE, more), action_key(keymap, ACTION_FIGHT, next),
             action_key(keymap, ACTION_CONFIRM, go));
    page_text(page, 0, INK_QUIET, text);
}

static void write_help(Page *page, const void *context) {
    (void)context;
    page_text(
        page, 0, INK_PLAIN,
        page->scene->view->sandbox
            ? "You are wandering: the levels are bare, and nothing is saved."
            : "Go down 13 levels, take the plumb from the Plumbwright, and leave by the last "
              "stairs. Walk into a monster to attack it, and into a door or chest to open it.");
    write_compass(page);
    page->y++;
    write_actions(page);
    write_look_keys(page);
    page_text(page, 0, INK_QUIET,
              "Click a square to go there, or any key that is shown. Point to look.");
    write_legend(page);
}

void help_draw(Ui *ui) {
    draw_reading(ui, (Panel){"Help", HELP_WIDTH, write_help, NULL});
}
