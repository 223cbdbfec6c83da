#include "ui/screen/layout.h"

enum {
    USUAL_WIDTH = 80,
    USUAL_MAP_ROWS = 20,
    MESSAGE_ROWS_LEAST = 2,
    MESSAGE_ROWS_MOST = 14,

    /* A sidebar's columns, with the line between it and the map. */
    SIDEBAR_LEAST = 20,
    SIDEBAR_ROOMY = 32,
    SIDEBAR_MOST = 46,

    FRAME = 2,
    CARD_ROWS_LEAST = 2,
    CARD_ROWS_MOST = 6,
    /* The rows under the map that each of these needs before it is given any. */
    ROWS_FOR_ROOM_LINE = 1 + MESSAGE_ROWS_LEAST,
    ROWS_FOR_CARD = ROWS_FOR_ROOM_LINE + CARD_ROWS_LEAST + 2,
    ROWS_FOR_FRAME = ROWS_FOR_CARD + FRAME,
};

typedef struct {
    int32_t left, right;
} Sidebars;

static Sidebars share_columns(int32_t spare) {
    if (spare >= 2 * SIDEBAR_ROOMY) {
        const int32_t each = min32(spare / 2, SIDEBAR_MOST);
        return (Sidebars){each, each};
    }
    return (Sidebars){0, spare >= SIDEBAR_LEAST ? min32(spare, SIDEBAR_MOST) : 0};
}

typedef struct {
    int32_t room_line, card, messages, all;
} UnderMap;

static UnderMap share_rows(int32_t rows, bool has_cards) {
    UnderMap under = {.room_line = rows >= ROWS_FOR_ROOM_LINE};
    if (has_cards && rows >= ROWS_FOR_CARD)
        under.card = clamp32(rows / 3, CARD_ROWS_LEAST, CARD_ROWS_MOST);
    const int32_t above = under.room_line + under.card + (under.card > 0);
    under.messages = min32(rows - above, MESSAGE_ROWS_MOST);
    under.all = above + under.messages;
    return under;
}

Regions lay_out_window(Size window, const View *view, int32_t banner_rows) {
    const int32_t map_width = min32(window.width, max32(view->size.width, USUAL_WIDTH));
    const int32_t status_rows = map_width < USUAL_WIDTH ? 2 : 1;
    const int32_t rows = window.height - banner_rows - status_rows - 1;
    const int32_t map_rows =
        min32(rows - MESSAGE_ROWS_LEAST, max32(view->size.height, USUAL_MAP_ROWS));
    const int32_t spare = view->sandbox ? 0 : window.width - map_width;
    const bool framed = spare >= SIDEBAR_LEAST + FRAME && rows - map_rows >= ROWS_FOR_FRAME;
    const Sidebars sides = share_columns(spare - FRAME * framed);
    const UnderMap under = share_rows(rows - map_rows - FRAME * framed, !view->sandbox);

    const int32_t width = sides.left + map_width + sides.right + FRAME * framed;
    const int32_t body_rows = map_rows + under.all;
    const int32_t height = status_rows + body_rows + FRAME * framed + 1;
    const Rect whole = {(window.width - width) / 2,
                        banner_rows + (window.height - banner_rows - height) / 2, width, height};
    const Point body = {whole.x + framed, whole.y + status_rows + framed};
    const int32_t x = body.x + sides.left;
    const int32_t y = body.y + map_rows;
    return (Regions){
        .banner = {whole.x, whole.y - banner_rows, width, banner_rows},
        .whole = whole,
        .status = {whole.x, whole.y, width, status_rows},
        .map = {x, body.y, map_width, map_rows},
        .messages = {x, y + under.all - under.messages, map_width, under.messages},
        .footer = {whole.x, whole.y + height - 1, width, 1},
        .sidebar = {x + map_width + 1, body.y, max32(0, sides.right - 1), body_rows},
        .left_sidebar = {body.x, body.y, max32(0, sides.left - 1), body_rows},
        .room_line = {x, y, map_width, under.room_line},
        .card = {x, y + under.room_line, map_width, under.card},
        .framed = framed,
    };
}
