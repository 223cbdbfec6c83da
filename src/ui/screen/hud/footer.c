#include "ui/screen/hud/footer.h"

#include "auto/route.h"
#include "auto/verb.h"
#include "game/dig_sites.h"
#include "ui/cells.h"
#include "ui/screen/buttons.h"
#include "ui/screen/hud/health.h"
#include "ui/words/descriptions.h"
#include "ui/words/sentences.h"

#include <stdio.h>
#include <string.h>

enum { GAP = 2, COUNT_COLUMNS = 3 + GAP, FIRST_TURNS = 12, BAND_BACK = 235 };

/* The footer is filled from the left, leaving out what does not fit. */
typedef struct {
    const Scene *scene;
    Point at;
    int32_t end;
} Footer;

/* The gaps have the ink of most words, since each change of ink is sent to the terminal. */
static Footer footer_begin(const Scene *scene) {
    const Rect area = scene->regions.footer;
    canvas_fill(scene->canvas, area, GLYPH_BLANK, INK_QUIET);
    scene_button(scene, area, CODE_NONE);
    return (Footer){scene, {area.x + 1, area.y}, area.x + area.width - 1};
}

/* Shades the line, to set it off from the messages. */
static void footer_finish(const Scene *scene) {
    const Rect area = scene->regions.footer;
    Cell *row = &scene->canvas->cells[grid_index(scene->canvas->size, (Point){area.x, area.y})];
    for (int32_t x = 0; x < area.width; x++)
        if (row[x].ink.back == CANVAS_BACK)
            row[x].ink.back = BAND_BACK;
}

static const char *hint_key(const Keymap *keymap, Action action, char name[KEY_NAME_SIZE]) {
    if (action_is_move(action) && keymap_action(keymap, CODE_UP) == ACTION_NORTH)
        return "Arrows";
    return action_key(keymap, action, name);
}

static int32_t hint_columns(const Footer *footer, Hint hint) {
    char name[KEY_NAME_SIZE];
    const char *key = hint_key(footer->scene->keymap, hint.action, name);
    return (int32_t)(strlen(key) + 1 + strlen(hint.what));
}

static void add_hint(Footer *footer, Hint hint) {
    const Scene *scene = footer->scene;
    char name[KEY_NAME_SIZE];
    const char *key = hint_key(scene->keymap, hint.action, name);
    if (key[0] == '\0' || footer->at.x + hint_columns(footer, hint) > footer->end)
        return;
    scene_button(scene, (Rect){footer->at.x, footer->at.y, hint_columns(footer, hint), 1},
                 scene->keymap->keys[action_is_move(hint.action) ? ACTION_SOUTH : hint.action][0]);
    footer->at.x = canvas_text(scene->canvas, footer->at, INK_STRONG, key) + 1;
    footer->at.x = canvas_text(scene->canvas, footer->at, INK_QUIET, hint.what) + GAP;
}

static void add_hints(Footer *footer, const Hint *hints) {
    for (; hints->what; hints++)
        add_hint(footer, *hints);
}

static void add_hint_at_right(Footer *footer, Hint hint) {
    Footer right = *footer;
    right.at.x = footer->end - hint_columns(footer, hint);
    footer->end = right.at.x - GAP;
    add_hint(&right, hint);
}

static void add_named(Footer *footer, Cell cell, Ink ink, const char *text) {
    if (footer->at.x + 2 + (int32_t)strlen(text) > footer->end)
        return;
    canvas_put(footer->scene->canvas, footer->at, cell.glyph, cell.ink);
    const Point after = {footer->at.x + 2, footer->at.y};
    footer->at.x = canvas_text(footer->scene->canvas, after, ink, text) + GAP;
}

static const char *monster_text(const Sighting *monster, bool named, char text[WORDS_SIZE]) {
    if (named)
        snprintf(text, WORDS_SIZE, "%s %d/%d %s%s",
                 monster_name(monster->kind, monster->elite).text, monster->health,
                 monster->max_health, state_words(monster), shield_words(monster));
    else
        snprintf(text, WORDS_SIZE, "%d/%d%s", monster->health, monster->max_health,
                 shield_words(monster));
    return text;
}

/* For the monster's glyph, its text and the gap after it. */
static int32_t monster_columns(const Sighting *monster, bool named) {
    char text[WORDS_SIZE];
    return 2 + (int32_t)strlen(monster_text(monster, named, text)) + GAP;
}

/* How many of the monsters to name: the nearest if it fits, and more while all can be listed. */
static int32_t named_count(const View *view, int32_t columns) {
    int32_t spare = columns;
    for (int32_t i = 0; i < view->sighting_count; i++)
        spare -= monster_columns(&view->sightings[i], false);
    for (int32_t i = 0; i < view->sighting_count; i++) {
        const Sighting *monster = &view->sightings[i];
        spare -= monster_columns(monster, true) - monster_columns(monster, false);
        if (spare < 0)
            return i > 0 ? i : monster_columns(monster, true) + COUNT_COLUMNS <= columns;
    }
    return view->sighting_count;
}

/* Those that do not fit are counted, as in "+2". */
static void add_monsters(Footer *footer) {
    const Scene *scene = footer->scene;
    const View *view = scene->view;
    const int32_t named = named_count(view, footer->end + GAP - footer->at.x);
    for (int32_t i = 0; i < view->sighting_count; i++) {
        const Sighting *monster = &view->sightings[i];
        const int32_t left = view->sighting_count - i;
        const int32_t needed = monster_columns(monster, i < named) + (left > 1 ? COUNT_COLUMNS : 0);
        if (footer->at.x + needed > footer->end + GAP) {
            footer->at.x = canvas_printf(scene->canvas, footer->at, INK_PLAIN, "+%d", left) + GAP;
            return;
        }
        char text[WORDS_SIZE];
        const Ink ink = monster->mood == MOOD_HUNTING ? INK_PLAIN : INK_QUIET;
        add_named(footer, kind_cell(scene->palette, monster->kind), ink,
                  monster_text(monster, i < named, text));
    }
}

/* The key to the door marks is shown whole or not at all. */
static void add_lintels(Footer *footer) {
    const Scene *scene = footer->scene;
    int32_t columns = -GAP;
    for (Lintel lintel = LINTEL_LOOP; lintel < LINTEL_COUNT; lintel++)
        columns += 2 + (int32_t)strlen(lintel_name(lintel)) + GAP;
    if (footer->at.x + columns > footer->end)
        return;
    footer->at.x = footer->end - columns;
    for (Lintel lintel = LINTEL_LOOP; lintel < LINTEL_COUNT; lintel++) {
        Cell cell = lintel_cell(scene->palette, lintel);
        cell.ink = ink_inverted(cell.ink);
        add_named(footer, cell, INK_QUIET, lintel_name(lintel));
    }
}

/* Doors and casks are passed all the time, and are worth a mention only when there is company. */
int32_t hinted_offer(const View *view) {
    for (int32_t i = 0; i < view->offer_count; i++) {
        const CommandType type = view->offers[i].command.type;
        if ((type != COMMAND_SHUT && type != COMMAND_TIP) || view_has_company(view))
            return i;
    }
    return NO_OFFER;
}

static bool would_work(const View *view, Point target) {
    const Kind trade = view->hero.trade;
    const Aim aim = kind_info(trade)->aim;
    return (aim != AIM_DOOR || ground_is_door(view_spot(view, target).ground)) &&
           view_check_use(view, trade, target) == ACCEPTED &&
           (aim != AIM_WALL || view_dig_site(view, target, &(DigSite){0}));
}

/* The trade's verb, where it would work. In the calm, a lamp is not worth a hint. */
static void add_verb(Footer *footer) {
    const View *view = footer->scene->view;
    const KindInfo *trade = kind_info(view->hero.trade);
    bool usable = trade->aim == AIM_NONE
                      ? view_check_use(view, view->hero.trade, view->at) == ACCEPTED
                      : !point_equal(first_verb_target(view), NOWHERE);
    const bool is_at_hand = trade->aim == AIM_DOOR || trade->aim == AIM_WALL;
    for (Direction way = NORTH; is_at_hand && way < (Direction)DIRECTIONS; way++)
        usable = usable || would_work(view, point_step(view->at, way));
    if (usable && (trade->aim != AIM_NONE || view_has_company(view)))
        add_hint(footer, (Hint){ACTION_TRADE, trade->verb});
}

static void add_offer(Footer *footer) {
    const View *view = footer->scene->view;
    add_verb(footer);
    if (hinted_offer(view) == NO_OFFER)
        return;
    const Offer *offer = &view->offers[hinted_offer(view)];
    char text[WORDS_SIZE];
    offer_text(view, offer, text, sizeof text);
    add_hint(footer,
             (Hint){offer->command.type == COMMAND_DESCEND ? ACTION_STAIRS : ACTION_USE, text});
}

static const Hint *play_hints(const View *view) {
    static const Hint wandering[] = {{ACTION_NORTH, "move"},
                                     {ACTION_EXPLORE, "explore"},
                                     {ACTION_STAIRS, "stairs"},
                                     {ACTION_REVEAL, "reveal"},
                                     {ACTION_LOOK, "look"},
                                     {ACTION_QUIT, "quit"},
                                     {0}};
    static const Hint first[] = {{ACTION_NORTH, "move"}, {ACTION_EXPLORE, "explore"},
                                 {ACTION_GO, "go to"},   {ACTION_FIGHT, "fight"},
                                 {ACTION_LOOK, "look"},  {ACTION_PACK, "pack"},
                                 {ACTION_QUIT, "quit"},  {0}};
    static const Hint searching[] = {
        {ACTION_GO, "go to"}, {ACTION_EXPLORE, "explore"}, {ACTION_PACK, "pack"}, {0}};
    static const Hint found[] = {
        {ACTION_GO, "go to"}, {ACTION_STAIRS, "stairs"}, {ACTION_PACK, "pack"}, {0}};
    if (view->sandbox)
        return wandering;
    if (view->turn < FIRST_TURNS)
        return first;
    return point_equal(view->stairs, NOWHERE) ? searching : found;
}

static bool can_throw(const View *view) {
    bool can = kind_info(view->hero.weapon.kind)->range > 1;
    for (int32_t i = 0; i < PACK_SLOTS; i++) {
        const Aim aim = kind_info(view->hero.pack[i].kind)->aim;
        can = can || aim == AIM_CELL || aim == AIM_MONSTER;
    }
    return can;
}

static bool should_heal(const View *view) {
    for (int32_t i = 0; i < PACK_SLOTS; i++)
        if (kind_info(view->hero.pack[i].kind)->heals > 0)
            return health_is_low(view);
    return false;
}

static void add_fight(Footer *footer) {
    const View *view = footer->scene->view;
    if (view->level.depth == 1)
        add_hint_at_right(footer, (Hint){ACTION_FIGHT, "fight"});
    if (footer->scene->regions.sidebar.width == 0)
        add_monsters(footer);
    add_offer(footer);
    if (can_throw(view))
        add_hint(footer, (Hint){ACTION_THROW, "aim"});
    add_hint(footer, (Hint){ACTION_LOOK, "look"});
}

/* Explains the shading that the map has beside a chest. */
static void add_chest(Footer *footer) {
    const Scene *scene = footer->scene;
    Command force = {.type = COMMAND_MOVE};
    if (find_chest(scene->view, scene->view->at, &force.direction) &&
        view_earshot(scene->view, force).rooms > 1)
        add_named(footer, (Cell){{'\'', '\''}, tone_ink(scene->palette, TONE_WARNING)}, INK_QUIET,
                  "would hear you force the chest");
}

/* Nothing on the map shows where a dig would go through, so the first level teaches the key. */
static void add_dig_sites(Footer *footer) {
    const View *view = footer->scene->view;
    if (view->level.depth == 1 && kind_info(view->hero.trade)->aim == AIM_WALL &&
        view->hero.verb_uses > 0)
        add_hint(footer, (Hint){ACTION_TRADE, "sound walls"});
}

static void add_calm(Footer *footer) {
    const int32_t start = footer->at.x;
    add_hint_at_right(footer, (Hint){ACTION_HELP, "help"});
    if (footer->scene->view->turn > 0)
        add_offer(footer);
    add_chest(footer);
    if (footer->at.x == start) {
        add_dig_sites(footer);
        add_hints(footer, play_hints(footer->scene->view));
    }
    add_lintels(footer);
}

void draw_footer(const Scene *scene, int32_t unread) {
    const View *view = scene->view;
    Footer footer = footer_begin(scene);
    if (phase_is_over(view->phase)) {
        char text[WORDS_SIZE];
        ending_text(view, text, sizeof text);
        draw_prompt(scene, INK_STRONG, text);
        return;
    }
    if (unread > 0) {
        char text[WORDS_SIZE];
        snprintf(text, sizeof text, "%d more", unread);
        add_hint_at_right(&footer, (Hint){ACTION_MESSAGES, text});
    }
    if (should_heal(view))
        add_hint_at_right(&footer, (Hint){ACTION_PACK, "heal"});
    if (view_has_company(view) && view->turn > 0)
        add_fight(&footer);
    else
        add_calm(&footer);
    footer_finish(scene);
}

void draw_hints(const Scene *scene, const Hint *hints) {
    Footer footer = footer_begin(scene);
    add_hints(&footer, hints);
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
