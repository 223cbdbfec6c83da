#include "ui/screen/hud/opening.h"

#include "base/memory.h"
#include "ui/screen/panel.h"
#include "ui/words/cards.h"

#include <stdio.h>

enum { OPENING_WIDTH = 66, LOGO_WIDTH = 31, NARROWEST = 27, TRICK_COLUMN = 20, TRADES_WIDTH = 45 };
enum { FIRST_RULES = 3, FIRST_RULES_WIDTH = 70 };

/* Two rows of this make one row of half blocks. */
/* clang-format off */
static const char *const LOGO[] = {
    "                               ",
    "##   #  # # ##  ### #   # # ###",
    "# # # # # # # # #   #   # # #  ",
    "##  ###  #  # # ##  #   # # ## ",
    "# # # #  #  # # #   #   # # #  ",
    "# # # #  #  ##  ### ###  #  ###",
};
/* clang-format on */

void page_logo(Page *page) {
    static const uint16_t halves[] = {u' ', u'▀', u'▄', u'█'};
    static const char name[] = "R A Y D E L V E";
    const Ink ink = hue_ink(page->scene->palette, HUE_YELLOW);
    const int32_t left = (page->canvas.size.width - LOGO_WIDTH) / 2;
    const int32_t name_x = (LOGO_WIDTH - COUNT_OF(name) + 1) / 2;
    for (int32_t row = 0; row < COUNT_OF(LOGO); row += 2, page->y++)
        for (int32_t x = 0; x < LOGO_WIDTH; x++) {
            const int32_t half = (LOGO[row][x] == '#') + 2 * (LOGO[row + 1][x] == '#');
            const bool in_name = row == 2 && x >= name_x && x < name_x + COUNT_OF(name) - 1;
            const Glyph glyph = {halves[half], in_name ? (uint8_t)name[x - name_x] : ' '};
            canvas_put(&page->canvas, (Point){left + x, page->y}, glyph, ink);
        }
}

static void write_trade(Page *page, Kind trade) {
    const Scene *scene = page->scene;
    const int32_t width = page->canvas.size.width;
    const bool beside = width >= TRADES_WIDTH, own = trade == scene->view->hero.trade;
    const int32_t left = (width - (beside ? TRADES_WIDTH : NARROWEST)) / 2;
    const Cell kit = kind_cell(scene->palette, trade_kit(trade));
    canvas_put(&page->canvas, (Point){left, page->y}, own ? (Glyph){u'►', '>'} : kit.glyph,
               own ? INK_STRONG : kit.ink);
    canvas_printf(&page->canvas, (Point){left + 2, page->y}, own ? INK_STRONG : kit.ink, "%s%s",
                  own ? "you: " : "", kind_info(trade)->name);
    page->y += !beside;
    canvas_text(&page->canvas, (Point){left + (beside ? TRICK_COLUMN : 2), page->y++},
                own ? INK_PLAIN : INK_QUIET, trick_words(trade));
}

static bool sees_kits(const View *view) {
    EACH_CELL(at, view->visible_box)
        if (category_of(view_spot(view, at).item.kind) == CATEGORY_KIT)
            return true;
    return false;
}

/* How much is shown, from the most to the least. */
typedef struct {
    bool logo, gaps, trades;
} Extent;

static void write_opening(Page *page, const void *context) {
    const Extent *extent = context;
    const View *view = page->scene->view;
    const bool may_change = sees_kits(view);
    if (extent->logo && page->canvas.size.width >= LOGO_WIDTH)
        page_logo(page);
    else
        page_centred(page, hue_ink(page->scene->palette, HUE_YELLOW), "R A Y D E L V E");
    page->y += extent->gaps;
    page_centred(page, INK_PLAIN, OPENING_WORDS);
    if (!extent->trades)
        return;
    page->y += extent->gaps;
    for (int32_t i = 0; i < TRADE_COUNT; i++)
        if (may_change || trade_kind(i) == view->hero.trade)
            write_trade(page, trade_kind(i));
    page->y += extent->gaps && page->canvas.size.width >= TRADES_WIDTH;
    page_centred(page, tone_ink(page->scene->palette, TONE_LESSON),
                 may_change ? "To change trade, step on a kit." : "Everyone has this trade today.");
    char key[KEY_NAME_SIZE], text[WORDS_SIZE];
    snprintf(text, sizeof text, "Press %s for the menu and the lessons.",
             action_key(page->scene->keymap, ACTION_BACK, key));
    page_centred(page, INK_QUIET, text);
}

static void write_first_rules(Page *page, const void *context) {
    static const char *const rules[FIRST_RULES] = {
        "Walk into a door to open it, and into a monster to hit it.",
        "There are no dice. Each monster shows what it will do next turn.",
        "The dungeon hits harder than you do: use its roofs, doors and fires.",
    };
    (void)context;
    const int32_t height = page->canvas.size.height, gap = height >= 2 * FIRST_RULES + 1;
    page->y = (height - FIRST_RULES - gap * (FIRST_RULES - 1)) / 2;
    for (int32_t i = 0; i < FIRST_RULES; i++, page->y += gap)
        page_centred(page, INK_PLAIN, rules[i]);
}

void draw_first_rules(const Scene *scene) {
    const Regions *regions = &scene->regions;
    if (regions->card.height > 0 && regions->messages.height >= FIRST_RULES &&
        regions->messages.width >= FIRST_RULES_WIDTH)
        page_draw(scene, (Panel){NULL, 0, write_first_rules, NULL}, regions->messages);
}

bool is_first_frame(const Scene *scene) {
    return scene->view->turn == 0 && !scene->view->sandbox && !scene->practice;
}

bool draw_opening(const Scene *scene) {
    static const Extent extents[] = {{true, true, true},
                                     {true, false, true},
                                     {false, true, true},
                                     {false, false, true},
                                     {false, false, false}};
    for (int32_t i = 0; i < COUNT_OF(extents); i++) {
        const Panel panel = {NULL, OPENING_WIDTH, write_opening, &extents[i]};
        if (panel_float(scene, panel, NARROWEST, NULL))
            return true;
    }
    return false;
}
