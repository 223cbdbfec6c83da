#include "ui/screen/hud/card.h"

#include "base/text.h"
#include "game/room_name.h"
#include "ui/words/cards.h"
#include "ui/words/lore.h"

enum { STALE_TURNS = 15 };

/* Ends the last row with three dots. */
static void mark_cut(Canvas *canvas) {
    Point at = {canvas->size.width - 3, canvas->size.height - 1};
    while (at.x > 0 && canvas->cells[grid_index(canvas->size, at) - 1].glyph.ascii == ' ')
        at.x--;
    canvas_text(canvas, at, INK_PLAIN, "...");
}

void page_card(Page *page, Kind kind, const char *words) {
    const Cell cell = kind_cell(page->scene->palette, kind);
    const int32_t y = page->y;
    canvas_put(&page->canvas, (Point){0, y}, cell.glyph, cell.ink);
    page_text(page, 2, INK_PLAIN, words);
    if (y < page->canvas.size.height && page->y > page->canvas.size.height)
        mark_cut(&page->canvas);
    canvas_printf(&page->canvas, (Point){2, y}, tone_ink(page->scene->palette, TONE_LESSON), "%.*s",
                  min32((int32_t)strcspn(words, ":") + 1, page->canvas.size.width - 2), words);
}

typedef struct {
    Kind kind;
    Kind modifier; /* a monster's elite power, or an item's trait */
} Subject;

/* The modifier comes first, since its name in the panel may be cut short. */
static void write_card_with_lore(Page *page, const void *context) {
    const Subject *subject = context;
    const Kind kind = subject->kind;
    char words[JOURNAL_TEXT_SIZE];
    if (subject->modifier)
        page_card(page, kind, card_words(page->scene->view, subject->modifier, words));
    if (page->y >= page->canvas.size.height)
        return;
    page_card(page, kind, card_words(page->scene->view, kind, words));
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

/* Of the latest card and the latest item taken, unless both are old. */
static Subject newest_thing(const Scene *scene) {
    const int32_t first_turn = max32(1, min32(scene->fresh_turn, scene->view->turn - STALE_TURNS));
    const JournalLine *card = journal_latest(scene->journal, TONE_LESSON, first_turn);
    if (scene->taken.kind && scene->taken_turn >= first_turn &&
        (!card || card->turn < scene->taken_turn))
        return (Subject){scene->taken.kind, scene->taken.trait};
    return (Subject){card ? card_subject(card) : KIND_NONE, KIND_NONE};
}

/* A warden in sight, or else the nearest monster in a fight, or else the newest thing. */
static Subject subject_of_card(const Scene *scene) {
    const View *view = scene->view;
    for (int32_t i = 0; i < view->sighting_count && !view->sightings[i].sensed; i++)
        if (sighting_has(&view->sightings[i], TAG_WARDEN))
            return (Subject){view->sightings[i].kind, KIND_NONE};
    if (view_is_in_fight(view) && view_has_company(view))
        return (Subject){view->sightings[0].kind, view->sightings[0].elite};
    return newest_thing(scene);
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
    const Subject subject = subject_of_card(scene);
    page_draw(scene,
              (Panel){NULL, 0, subject.kind ? write_card_with_lore : write_theme_lore, &subject},
              (Rect){card.x + 1, card.y, card.width - 2, card.height});
}
