#include "ui/screen/hud/sidebar.h"

#include "base/text.h"
#include "game/rule_text.h"
#include "ui/cells.h"
#include "ui/screen/hud/column.h"
#include "ui/screen/hud/health.h"
#include "ui/words/intent.h"
#include "ui/words/signs.h"

#include <ctype.h>
#include <stdio.h>

enum {
    GAUGE_WIDTH = 6,
    HEALTH_COLUMNS = 7,
    WIDE = 28, /* a column with room for gauges and units */
    TALL = 30, /* and one with room for rule text */
    TRADE_ROWS = 2,
    ALWAYS_LISTED = 5,
};

static Button key_button(const Column *column, Action action) {
    return (Button){.code = column->scene->keymap->keys[action][0]};
}

static Ink intent_ink(const Scene *scene, Intent intent) {
    return intent.tone == TONE_PLAIN ? INK_QUIET : tone_ink(scene->palette, intent.tone);
}

/* In two rows; or in one, where a narrow column leaves out the name. */
static void add_monster(Column *column, const Outcome *outcome, bool brief) {
    const Scene *scene = column->scene;
    const Sighting *monster = outcome->monster;
    const Intent intent = intent_of(scene->view, outcome);
    const Button button = {.has_cell = true, .cell = monster->at};
    char health[WORDS_SIZE], name[WORDS_SIZE] = "";
    snprintf(health, sizeof health, "%d/%d", monster->health, monster->max_health);
    text_append(name, sizeof name, "%s%s", monster_name(monster->kind, monster->elite).text,
                outcome->is_ally ? " (ally)" : "");
    ColumnRow row = {monster_cell(scene->palette, monster, (Spot){.flags = SPOT_VISIBLE}),
                     INK_PLAIN,
                     name,
                     INK_PLAIN,
                     health,
                     button,
                     NULL};
    if (brief) {
        row.name = column->width >= WIDE ? text_append(health, sizeof health, " %s", name) : health;
        row.figure = intent.brief;
        row.figure_ink = intent_ink(scene, intent);
        column_add(column, row);
        return;
    }
    column_add(column, row);
    const int32_t gauge_x = column->width - HEALTH_COLUMNS - GAUGE_WIDTH;
    if (column->width >= WIDE && 2 + (int32_t)strlen(name) < gauge_x)
        draw_gauge(scene, (Point){column->area.x + 1 + gauge_x, column->y - 1}, GAUGE_WIDTH,
                   monster->health, monster->max_health);
    const bool fits = (int32_t)strlen(intent.text) <= column->width - 2;
    column_add(column, (ColumnRow){.ink = intent_ink(scene, intent),
                                   .name = fits ? intent.text : intent.brief,
                                   .button = button});
}

/* Those that are only sensed come last. Past the first few, they are listed only if they attack. */
static int32_t monsters_to_list(const Preview *staying) {
    int32_t count = staying->outcome_count;
    while (count > ALWAYS_LISTED && staying->outcomes[count - 1].monster->sensed &&
           staying->outcomes[count - 1].deed < DEED_MISSES)
        count--;
    return count;
}

/* The nearest get two rows each, for as long as that leaves a row for each of the others. */
static void add_monsters(Column *column) {
    const Preview *staying = &column->scene->outlook.staying;
    const int32_t count = monsters_to_list(staying);
    char text[WORDS_SIZE];
    if (!column_heading(column, "In sight", ACTION_LOOK))
        return;
    for (int32_t i = 0; i < count; i++) {
        const int32_t rows = column_rows_left(column), left = count - i;
        if (rows == 1 && left > 1) {
            snprintf(text, sizeof text, "and %d more", staying->outcome_count - i);
            column_note(column, 0, text);
            return;
        }
        add_monster(column, &staying->outcomes[i], rows <= left);
    }
    snprintf(text, sizeof text, "and %d unseen", staying->outcome_count - count);
    if (count < staying->outcome_count)
        column_note(column, 0, text);
}

/* What else is in sight, as a key to the map, down to the row `end`. */
static void add_things(Column *column, int32_t end) {
    const Scene *scene = column->scene;
    const View *view = scene->view;
    Point places[KIND_COUNT];
    bool seen[KIND_COUNT] = {0};
    EACH_CELL(at, view->visible_box) {
        const Spot spot = view_spot(view, at);
        const Kind kind = spot.flags & SPOT_VISIBLE ? view_uppermost(view, at) : KIND_NONE;
        seen[kind] = true;
        places[kind] = at;
    }
    column->y += scene->outlook.staying.outcome_count > 0;
    for (Category category = CATEGORY_WEAPON; category <= CATEGORY_TERRAIN; category++)
        for (const KindId *kind = kinds_in(category); *kind && column->y < end; kind++)
            if (seen[*kind])
                column_add(column,
                           (ColumnRow){.cell = kind_cell(scene->palette, *kind),
                                       .ink = INK_QUIET,
                                       .name = kind_info(*kind)->name,
                                       .button = {.has_cell = true, .cell = places[*kind]}});
}

static bool is_listed(const Destination *destination) {
    return destination->type == DESTINATION_PRIZE && destination->fate == FATE_WAITING;
}

static bool is_timed(const Signs *signs, const Destination *prize) {
    return prize->turns_left != NO_SEEP && !lacks_signed_key(signs, prize);
}

static bool has_timed_prize(const Signs *signs) {
    for (int32_t i = 0; i < signs->count; i++)
        if (is_listed(&signs->destinations[i]) && is_timed(signs, &signs->destinations[i]))
            return true;
    return false;
}

static void add_prize(Column *column, int32_t index) {
    const Scene *scene = column->scene;
    const Signs *signs = &scene->view->signs;
    const Destination *prize = &signs->destinations[index];
    const bool wide = column->width >= WIDE, late = !destination_is_in_time(prize);
    char figure[WORDS_SIZE] = "";
    if (late || lacks_signed_key(signs, prize))
        text_append(figure, sizeof figure, "%s", late ? (wide ? "too late" : "late") : "locked");
    else if (is_timed(signs, prize))
        text_append(figure, sizeof figure, "%d", turns_to_spare(prize));
    else if (wide && has_timed_prize(signs))
        text_append(figure, sizeof figure, "no limit");
    else if (wide)
        text_append(figure, sizeof figure, "%s",
                    prize->rooms ? amount_of(prize->rooms, "room").text : "here");
    Button button = key_button(column, ACTION_GO);
    button.has_entry = true;
    button.entry = index;
    button.item = prize->item;
    column_add(column, (ColumnRow){kind_cell(scene->palette, prize->item.kind),
                                   late ? INK_QUIET : INK_PLAIN, stack_name(prize->item).text,
                                   late ? tone_ink(scene->palette, TONE_BAD) : INK_QUIET, figure,
                                   button, kind_info(prize->item.kind)->name});
}

static int32_t prize_count(const Signs *signs) {
    int32_t count = 0;
    for (int32_t i = 0; i < signs->count; i++)
        count += is_listed(&signs->destinations[i]);
    return count;
}

static int32_t prize_rows(const Signs *signs) {
    return prize_count(signs) > 0 ? 1 + has_timed_prize(signs) + prize_count(signs) : 0;
}

static void add_prizes(Column *column) {
    const Signs *signs = &column->scene->view->signs;
    if (prize_count(signs) == 0 || !column_heading(column, "Prizes", ACTION_GO))
        return;
    if (has_timed_prize(signs) && column_rows_left(column) > 1)
        column_add(column, (ColumnRow){.ink = INK_QUIET,
                                       .name = "",
                                       .figure_ink = INK_QUIET,
                                       .figure = "turns to spare"});
    for (int32_t i = 0; i < signs->count; i++)
        if (is_listed(&signs->destinations[i]))
            add_prize(column, i);
}

static void add_trade(Column *column, bool explained) {
    const Scene *scene = column->scene;
    const Hero *hero = &scene->view->hero;
    char title[WORDS_SIZE], uses[WORDS_SIZE];
    snprintf(title, sizeof title, "%s", kind_info(hero->trade)->name);
    title[0] = (char)toupper((unsigned char)title[0]);
    if (!hero->trade || !column_heading(column, title, ACTION_TRADE))
        return;
    snprintf(uses, sizeof uses, column->width >= WIDE ? "%d of %d left" : "%d/%d", hero->verb_uses,
             hero_verb_limit(hero));
    const bool usable = hero->verb_uses > 0;
    const Cell dot = {usable ? (Glyph){u'●', '*'} : (Glyph){u'○', '-'},
                      usable ? tone_ink(scene->palette, TONE_GOOD) : INK_QUIET};
    Button button = key_button(column, ACTION_TRADE);
    button.item = one_of(hero->trade);
    const char *verb = kind_info(hero->trade)->verb;
    if ((int32_t)(strlen(verb) + strlen(uses)) + 3 > column->width)
        snprintf(uses, sizeof uses, "%d", hero->verb_uses);
    column_add(column, (ColumnRow){dot, usable ? INK_PLAIN : INK_QUIET, verb, INK_PLAIN, uses,
                                   button, NULL});
    if (explained)
        column_note(column, 2, rule_text(hero->trade, scene->view->level.depth).text);
}

static void add_item(Column *column, Item item, const char *figure, Button button) {
    button.item = item;
    if (item.kind)
        column_add(column, (ColumnRow){kind_cell(column->scene->palette, item.kind), INK_PLAIN,
                                       item_name(item).text, INK_QUIET, figure, button,
                                       kind_info(item.kind)->name});
}

static int32_t pack_count(const Hero *hero) {
    int32_t count = 0;
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        count += hero->pack[i].kind != KIND_NONE;
    return count;
}

static void add_pack(Column *column) {
    const Hero *hero = &column->scene->view->hero;
    char text[WORDS_SIZE];
    snprintf(text, sizeof text, "Pack %d/%d", pack_count(hero), PACK_SLOTS);
    if (!column_heading(column, text, ACTION_PACK))
        return;
    if (pack_count(hero) == 0)
        column_note(column, 0, "empty");
    Button button = key_button(column, ACTION_PACK);
    button.has_entry = true;
    for (const Item *item = hero->pack; item < hero->pack + PACK_SLOTS; item++) {
        snprintf(text, sizeof text, "x%d", item->count);
        add_item(column, *item, item->count > 1 ? text : NULL, button);
        button.entry += item->kind != KIND_NONE;
    }
}

static int32_t build_count(const Hero *hero) {
    return 1 + (hero->armour.kind != KIND_NONE) + hero->owned_count;
}

/* With its rule, if that leaves a row for each of the things that are still to come. */
static void add_owned(Column *column, Item item, const char *figure, bool explained,
                      int32_t after) {
    char text[WORDS_SIZE];
    if (column_rows_left(column) == 1 && after > 0 && category_of(item.kind) != CATEGORY_WEAPON) {
        snprintf(text, sizeof text, "and %d more", after + 1);
        column_note(column, 0, text);
    }
    add_item(column, item, figure, key_button(column, ACTION_BUILD));
    column->area.height -= after;
    if (explained && item.kind)
        column_note(column, 2, rule_text(item.kind, column->scene->view->level.depth).text);
    column->area.height += after;
}

static void add_build(Column *column, bool explained) {
    const View *view = column->scene->view;
    const Hero *hero = &view->hero;
    if (!column_heading(column, "In use", ACTION_BUILD))
        return;
    const bool wide = column->width >= WIDE;
    char text[WORDS_SIZE];
    snprintf(text, sizeof text, wide ? "%d damage" : "%d", view->damage);
    add_owned(column, hero->weapon, text, explained, build_count(hero) - 1);
    snprintf(text, sizeof text, wide ? "blocks %d" : "%d", view->block);
    if (hero->armour.kind)
        add_owned(column, hero->armour, text, explained, hero->owned_count);
    for (int32_t i = 0; i < hero->owned_count; i++)
        add_owned(column, one_of(hero->owned[i]), NULL, explained, hero->owned_count - i - 1);
}

/* What comes under it keeps its place, at row `end`, unless a crowd needs the room. */
static void add_what_is_in_sight(Column *column, int32_t end) {
    add_monsters(column);
    const int32_t after_monsters = column->y;
    add_things(column, end);
    column->y = max32(after_monsters, end);
}

static void draw_one_sidebar(const Scene *scene) {
    const Hero *hero = &scene->view->hero;
    Column column = column_begin(scene, scene->regions.sidebar);
    const Rect area = column.area;
    const int32_t rest = prize_rows(&scene->view->signs) + TRADE_ROWS + 1 +
                         max32(1, pack_count(hero)) + 1 + build_count(hero);
    add_what_is_in_sight(&column,
                         area.y + clamp32(area.height - rest, area.height / 5, area.height / 2));
    add_prizes(&column);
    add_trade(&column, false);
    add_pack(&column);
    add_build(&column, false);
}

static void add_stairs(Column *column, bool explained) {
    const Signs *signs = &column->scene->view->signs;
    if (signs->count == 0 || signs->below[0].level.depth == 0 ||
        !column_heading(column, "Below", ACTION_STAIRS))
        return;
    for (int32_t side = 0; side <= has_two_stairs(signs); side++) {
        const StairLabel *label = &signs->below[side];
        char text[WORDS_SIZE];
        LevelId level = label->level;
        level.condition = KIND_NONE;
        column->y += explained && side > 0;
        column_add(column, (ColumnRow){.cell = {GLYPH_PLAIN('>'), theme_ink(level.theme)},
                                       .ink = theme_ink(level.theme),
                                       .name = level_words(level, text)});
        if (label->level.condition)
            column_add(column, (ColumnRow){.ink = tone_ink(column->scene->palette, TONE_WARNING),
                                           .name = kind_info(label->level.condition)->name,
                                           .button.item = one_of(label->level.condition)});
        for (int32_t i = 0; explained && i < label->prizes.count; i++)
            column_add(column, (ColumnRow){.cell = kind_cell(column->scene->palette,
                                                             label->prizes.items[i].kind),
                                           .ink = INK_QUIET,
                                           .name = stack_name(label->prizes.items[i]).text,
                                           .button.item = label->prizes.items[i]});
    }
}

/* The level is on the right, and the player on the left. In a tall window their lower halves start
 * level with the bottom of the map, and things are explained. */
static void draw_two_sidebars(const Scene *scene) {
    const Rect area = scene->regions.sidebar;
    const bool tall = area.height >= TALL;
    const int32_t halfway = tall ? scene->regions.room_line.y : area.y + area.height / 2;
    Column right = column_begin(scene, area);
    add_what_is_in_sight(&right, halfway);
    add_prizes(&right);
    right.y += tall && prize_count(&scene->view->signs) > 0;
    add_stairs(&right, tall);

    Column left = column_begin(scene, scene->regions.left_sidebar);
    add_trade(&left, tall);
    left.y += tall;
    add_pack(&left);
    left.y = max32(left.y, halfway);
    add_build(&left, tall);
}

void draw_sidebars(const Scene *scene) {
    if (scene->regions.left_sidebar.width > 0)
        draw_two_sidebars(scene);
    else if (scene->regions.sidebar.width > 0)
        draw_one_sidebar(scene);
}
