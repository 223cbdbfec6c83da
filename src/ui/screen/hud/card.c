#include "ui/screen/hud/card.h"

#include "base/text.h"
#include "game/room_name.h"
#include "ui/screen/hud/opening.h"
#include "ui/screen/panel.h"
#include "ui/words/cards.h"
#include "ui/words/lore.h"

#include <ctype.h>

enum {
    CARD_TURNS = 6, /* for which it stays on the map */
    MOMENT_TURNS = 3,
    MOST_MOMENTS = 2,
    CARD_WIDTH = 54,
    MOMENT_WIDTH = 48,
    NARROWEST = 20,
};

/* It is told in the latest so many turns, or since the latest key. */
static int32_t first_turn_of(const Scene *scene, int32_t turns) {
    return max32(1, min32(scene->fresh_turn, scene->view->turn - turns + 1));
}

/* The name is set off from the rest. */
static void write_card_words(Page *page, Kind kind, const char *words) {
    const Cell cell = kind_cell(page->scene->palette, kind);
    const int32_t y = page->y;
    canvas_put(&page->canvas, (Point){0, y}, cell.glyph, cell.ink);
    page_text(page, 2, INK_PLAIN, words);
    canvas_printf(&page->canvas, (Point){2, y}, tone_ink(page->scene->palette, TONE_LESSON), "%.*s",
                  min32((int32_t)strcspn(words, ":") + 1, page->canvas.size.width - 2), words);
}

static void write_card_with_lore(Page *page, const void *context) {
    const Kind kind = *(const Kind *)context;
    char words[JOURNAL_TEXT_SIZE];
    write_card_words(page, kind, card_words(page->scene->view, kind, words));
    const char *lore = kind_info(kind)->lore;
    if (!lore)
        return;
    const Rect rest = page_rest(page, 2);
    const int32_t rows = canvas_wrap(&page->canvas, (Rect){0, 0, rest.width, 0}, INK_QUIET, lore);
    page->y += rows < rest.height;
    if (rows <= rest.height)
        page_text(page, 2, INK_QUIET, lore);
}

/* As many of its sentences as fit. */
static void write_theme_lore(Page *page, const void *context) {
    (void)context;
    char text[WORDS_SIZE] = "";
    const Size size = page->canvas.size;
    text_append(text, sizeof text, "%s", theme_lore(page->scene->theme));
    while (canvas_wrap(&page->canvas, (Rect){0, 0, size.width, 0}, INK_QUIET, text) > size.height) {
        text[strlen(text) - 1] = '\0';
        char *stop = strrchr(text, '.');
        *(stop ? stop + 1 : text) = '\0';
    }
    page_text(page, 0, INK_QUIET, text);
}

/* A warden in sight, or else the nearest monster in a fight, or else the latest card's. */
static Kind kind_on_card(const Scene *scene) {
    const View *view = scene->view;
    for (int32_t i = 0; i < view->sighting_count && !view->sightings[i].sensed; i++)
        if (sighting_has(&view->sightings[i], TAG_WARDEN))
            return view->sightings[i].kind;
    if (view_is_in_fight(view) && view_has_company(view))
        return view->sightings[0].kind;
    const JournalLine *card = journal_latest(scene->journal, TONE_LESSON, 1);
    return card ? card_subject(card) : KIND_NONE;
}

int32_t draw_room_words(const Scene *scene, Point at, const char *text) {
    const int32_t name = (int32_t)strcspn(text, ":");
    at.x = canvas_printf(scene->canvas, at, theme_ink(scene->theme), "%.*s", name, text);
    return canvas_text(scene->canvas, at, INK_QUIET, text + name);
}

/* In a fight, or if the whole line is too long, there is only the name. */
static void draw_room_line(const Scene *scene) {
    const Rect area = scene->regions.room_line;
    char text[WORDS_SIZE];
    const int32_t length = (int32_t)strlen(room_words(scene->view, scene->view->at, text));
    if (length == 0)
        return;
    if (length > area.width - 2 || view_is_in_fight(scene->view))
        text[strcspn(text, ":")] = '\0';
    const int32_t end = draw_room_words(scene, (Point){area.x + 1, area.y}, text);
    canvas_put(scene->canvas, (Point){area.x, area.y}, GLYPH_BLANK, INK_QUIET);
    canvas_put(scene->canvas, (Point){end, area.y}, GLYPH_BLANK, INK_QUIET);
}

void draw_card_places(const Scene *scene) {
    const Rect card = scene->regions.card;
    if (scene_lesson(scene))
        return;
    if (scene->regions.room_line.height > 0)
        draw_room_line(scene);
    if (card.height == 0)
        return;
    const Kind kind = kind_on_card(scene);
    page_draw(scene, (Panel){NULL, 0, kind ? write_card_with_lore : write_theme_lore, &kind},
              (Rect){card.x + 1, card.y, card.width - 2, card.height});
}

/* What is to be set on the map. */
typedef struct {
    int32_t moment_count;
    const JournalLine *moments[MOST_MOMENTS];
    const JournalLine *card;
} Told;

/* In capitals, and spaced out if there is room. */
static void write_title(Page *page, Ink ink, const char *name) {
    char text[JOURNAL_TEXT_SIZE] = "";
    const bool spaced = 2 * (int32_t)strlen(name) <= page->canvas.size.width;
    for (const char *letter = name; *letter; letter++)
        text_append(text, sizeof text, spaced && letter[1] ? "%c " : "%c",
                    toupper((unsigned char)*letter));
    ink.style |= STYLE_BOLD;
    page_centred(page, ink, text);
}

/* A glyph between two short lines. */
static void write_emblem(Page *page, Cell cell) {
    enum { ARM = 6 };
    const int32_t middle = (page->canvas.size.width - 1) / 2;
    canvas_fill(&page->canvas, (Rect){middle - ARM - 1, page->y, 2 * ARM + 3, 1},
                (Glyph){u'─', '-'}, INK_FAINT);
    canvas_text(&page->canvas, (Point){middle - 1, page->y}, INK_PLAIN, "   ");
    canvas_put(&page->canvas, (Point){middle, page->y++}, cell.glyph, cell.ink);
}

static Cell moment_cell(const Scene *scene, const JournalLine *moment) {
    const Kind subject = card_subject(moment);
    if (!subject)
        return (Cell){{u'▼', 'v'}, theme_ink(scene->theme)};
    return (Cell){kind_cell(scene->palette, subject).glyph,
                  hue_ink(scene->palette, kind_info(subject)->hue)};
}

/* Its line starts with the name, which is the title here. */
static void write_moment(Page *page, const JournalLine *moment) {
    const Kind subject = card_subject(moment);
    const Cell cell = moment_cell(page->scene, moment);
    const char *name = subject ? kind_info(subject)->name : theme_name(page->scene->theme);
    const char *rest = strstr(moment->text, subject ? ": " : ". ");
    write_title(page, cell.ink, name);
    write_emblem(page, cell);
    page_centred(page, INK_PLAIN, rest ? rest + 2 : moment->text);
}

static void write_told(Page *page, const void *context) {
    const Told *told = context;
    for (int32_t i = 0; i < told->moment_count; i++) {
        write_moment(page, told->moments[i]);
        page->y += i + 1 < told->moment_count || told->card;
    }
    const Kind subject = told->card ? card_subject(told->card) : KIND_NONE;
    if (subject)
        write_card_words(page, subject, told->card->text);
    else if (told->card)
        page_text(page, 0, INK_PLAIN, told->card->text);
}

static Told told_lately(const Scene *scene) {
    const Journal *journal = scene->journal;
    const int32_t first_turn = first_turn_of(scene, MOMENT_TURNS);
    const JournalLine *newest = journal_latest(journal, TONE_MOMENT, first_turn);
    Told told = {0};
    for (int32_t i = 0; newest && i < journal_count(journal); i++) {
        const JournalLine *line = journal_line(journal, i);
        if (line->tone == TONE_MOMENT && line->turn == newest->turn &&
            told.moment_count < MOST_MOMENTS)
            told.moments[told.moment_count++] = line;
    }
    if (scene->regions.card.height == 0)
        told.card = journal_latest(journal, TONE_LESSON, first_turn_of(scene, CARD_TURNS));
    if (told.card && view_is_in_fight(scene->view))
        told.card = NULL;
    return told;
}

static bool draw_told(const Scene *scene, const Told *told) {
    const bool has_moment = told->moment_count > 0;
    const Ink ink =
        has_moment ? moment_cell(scene, told->moments[told->moment_count - 1]).ink : INK_FAINT;
    const Panel panel = {NULL, has_moment ? MOMENT_WIDTH : CARD_WIDTH, write_told, told};
    return panel_float(scene, panel, NARROWEST, &ink);
}

const JournalLine *draw_cards_on_map(const Scene *scene) {
    if (is_first_frame(scene))
        return draw_opening(scene) ? NULL : journal_latest(scene->journal, TONE_MOMENT, 0);
    Told told = told_lately(scene);
    if ((told.moment_count == 0 && !told.card) || draw_told(scene, &told))
        return NULL;
    const JournalLine *left_over = told.card ? told.card : told.moments[told.moment_count - 1];
    const bool had_both = told.card && told.moment_count > 0;
    told.card = NULL;
    if (had_both)
        draw_told(scene, &told);
    return left_over;
}
