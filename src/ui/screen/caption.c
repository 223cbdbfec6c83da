#include "ui/screen/caption.h"

#include "ui/screen/hud/messages.h"
#include "ui/screen/lines.h"
#include "ui/screen/panel.h"
#include "ui/screen/placing.h"

enum { FLOATING_WIDTH = 60, NARROWEST = 24 };

typedef struct {
    const CaptionPart *parts;
    int32_t count;
    bool abridged; /* it leaves out the quiet parts */
} Caption;

static void write_caption(Page *page, const void *context) {
    const Caption *caption = context;
    for (const CaptionPart *part = caption->parts; part < caption->parts + caption->count; part++)
        if (!caption->abridged || !(part->ink.style & STYLE_DIM))
            page_text(page, 0, part->ink, part->text);
}

static int32_t rows_of(const Scene *scene, const Caption *caption) {
    return page_rows(scene, (Panel){NULL, 0, write_caption, caption},
                     scene->regions.messages.width - 2);
}

static void draw_across(const Scene *scene, const Caption *caption, int32_t top, int32_t rows) {
    const Rect area = {scene->regions.messages.x, top, scene->regions.messages.width, rows};
    clear_across(scene, area);
    page_draw(scene, (Panel){NULL, 0, write_caption, caption},
              (Rect){area.x + 1, top, area.width - 2, rows});
}

/* It starts in the card's place, and runs on into the log's; and then grows up, if that keeps it
 * below `clear`. */
static bool draw_below(const Scene *scene, const Caption *caption, Rect clear) {
    const Rect card = scene->regions.card, log = scene->regions.messages;
    const int32_t needed = rows_of(scene, caption);
    const Rect own = card.height == 0        ? log
                     : needed <= card.height ? card
                                             : rect_bounding(card, log);
    const int32_t rows = max32(own.height, needed);
    if (card.height > 0 && needed <= card.height) {
        canvas_fill(scene->canvas, log, GLYPH_BLANK, INK_PLAIN);
        draw_log(scene);
    }
    const int32_t top = own.y + own.height - rows;
    if (rows > own.height && top < clear.y + clear.height)
        return false;
    draw_across(scene, caption, top, rows);
    return true;
}

static bool draw_clear_of_room(const Scene *scene, const Caption *caption) {
    const Ink frame = INK_FAINT;
    return draw_below(scene, caption, area_to_keep_clear(scene)) ||
           panel_float(scene, (Panel){NULL, FLOATING_WIDTH, write_caption, caption}, NARROWEST,
                       &frame);
}

/* In a small window it takes whichever side of the cell, and of a player next to it, has more rows.
 * It may be cut short. */
static void draw_clear_of_cell(const Scene *scene, const Caption *caption, Point at) {
    const Regions *regions = &scene->regions;
    const int32_t y = scene_to_screen(scene, at).y, needed = rows_of(scene, caption);
    const int32_t end = regions->messages.y + regions->messages.height;
    const int32_t player =
        point_distance(at, scene->view->at) == 1 ? scene_to_screen(scene, scene->view->at).y : y;
    const int32_t above = min32(y, player) - regions->status.y, below = end - 1 - max32(y, player);
    if (needed <= below || below >= above)
        draw_across(scene, caption, end - min32(needed, below), min32(needed, below));
    else
        draw_across(scene, caption,
                    needed <= min32(y, player) - regions->map.y ? regions->map.y
                                                                : regions->status.y,
                    min32(needed, above));
}

void draw_caption(const Scene *scene, Point clear, const CaptionPart *parts, int32_t count) {
    const Caption whole = {parts, count, false}, abridged = {parts, count, true};
    Scene pointing = *scene;
    pointing.pointed = rect_including(scene->pointed, clear);
    if (draw_clear_of_room(&pointing, &whole))
        return;
    const bool is_small = scene->regions.status.height > 1;
    if (!is_small && draw_clear_of_room(&pointing, &abridged))
        return;
    pointing.cramped = true;
    if (!draw_clear_of_room(&pointing, &whole))
        draw_clear_of_cell(scene, &whole, clear);
}
