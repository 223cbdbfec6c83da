#include "ui/screen/hud/moments.h"

#include "base/text.h"
#include "ui/screen/hud/card.h"
#include "ui/screen/hud/opening.h"
#include "ui/screen/panel.h"
#include "ui/words/cards.h"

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
        page_card(page, subject, told->card->text);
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
