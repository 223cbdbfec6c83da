#include "pen.h"

#include "base/text.h"

#include <curses.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

enum { BASIC_COLOURS = 8, DIRECT_COLOURS = 1 << 24 };

static ColourMode choose_colour(ColourMode wanted, int colours) {
    if (colour_is_declined(wanted))
        return COLOUR_NONE;
    if (!set_a_foreground || !set_a_background || colours < BASIC_COLOURS)
        return COLOUR_NONE;
    const bool full = colours == FULL_COLOURS || colours == DIRECT_COLOURS;
    return full && wanted != COLOUR_BASIC ? COLOUR_FULL : COLOUR_BASIC;
}

Pen pen_new(ColourMode wanted) {
    const int colours = tigetnum("colors");
    const ColourMode colour = choose_colour(wanted, colours);
    return (Pen){.colour = colour, .direct = colour == COLOUR_FULL && colours == DIRECT_COLOURS};
}

void pen_free(Pen *pen) {
    free(pen->unsent.items);
}

/* Some terminals show dim or underlined text as a colour, which would hide the one that is meant.
 */
static uint8_t styles_lost_in_colour(void) {
    enum { NCV_UNDERLINE = 2, NCV_DIM = 16 };
    const int lost = max32(0, no_color_video);
    return (lost & NCV_UNDERLINE ? STYLE_UNDERLINE : 0) | (lost & NCV_DIM ? STYLE_DIM : 0);
}

/* Each Basic has the number of its terminal colour. */
Paint pen_paint_for(const Pen *pen, Ink ink) {
    if (pen->colour == COLOUR_FULL)
        return (Paint){.fore = ink.fore, .back = ink.back};
    if (pen->colour == COLOUR_NONE || ink.basic == BASIC_DEFAULT)
        return (Paint){.style = ink.style};
    return (Paint){.fore = ink.basic, .style = (uint8_t)(ink.style & ~styles_lost_in_colour())};
}

/* A delay, such as $<5>, ends some entries' strings. It was for terminals with no buffer. */
static size_t length_before_delay(const char *control) {
    const char *delay = strstr(control, "$<");
    return delay ? (size_t)(delay - control) : strlen(control);
}

static void add_bytes(Pen *pen, const char *bytes, size_t count) {
    LIST_RESERVE(pen->unsent, pen->unsent.count + (int32_t)count);
    memcpy(pen->unsent.items + pen->unsent.count, bytes, count);
    pen->unsent.count += (int32_t)count;
}

static void add_control(Pen *pen, const char *control) {
    if (control)
        add_bytes(pen, control, length_before_delay(control));
}

static const char *filled_in(char *control, long first, long second) {
    return tparm(control, first, second, 0L, 0L, 0L, 0L, 0L, 0L, 0L);
}

static void add_colour(Pen *pen, char *control, uint8_t colour) {
    add_control(pen, filled_in(control, pen->direct ? (long)colour_rgb(colour) : colour, 0));
}

static void reset_paint(Pen *pen) {
    add_control(pen, exit_attribute_mode);
    pen->paint = (Paint){0};
}

/* The only way to take off a style or a colour is to take off them all. */
static void set_paint(Pen *pen, Paint paint) {
    if ((pen->paint.style & ~paint.style) || (pen->paint.fore && !paint.fore))
        reset_paint(pen);
    const int added = paint.style & ~pen->paint.style;
    add_control(pen, added & STYLE_BOLD ? enter_bold_mode : NULL);
    add_control(pen, added & STYLE_DIM ? enter_dim_mode : NULL);
    add_control(pen, added & STYLE_REVERSE ? enter_reverse_mode : NULL);
    add_control(pen, added & STYLE_UNDERLINE ? enter_underline_mode : NULL);
    if (paint.fore != pen->paint.fore)
        add_colour(pen, set_a_foreground, paint.fore);
    if (paint.back != pen->paint.back)
        add_colour(pen, set_a_background, paint.back);
    pen->paint = paint;
}

static void move_to(Pen *pen, Point to) {
    const Point from = pen->at;
    if (point_equal(from, to))
        return;
    if (from.y == to.y && from.x == to.x + 1 && cursor_left)
        add_control(pen, cursor_left);
    else if (from.y == to.y && from.x < to.x && parm_right_cursor)
        add_control(pen, filled_in(parm_right_cursor, to.x - from.x, 0));
    else if (from.y == to.y && parm_left_cursor && from.x > to.x)
        add_control(pen, filled_in(parm_left_cursor, from.x - to.x, 0));
    else if (from.x == to.x && row_address)
        add_control(pen, filled_in(row_address, to.y, 0));
    else
        add_control(pen, filled_in(cursor_address, to.y, to.x));
}

bool pen_clear(Pen *pen, Size size) {
    pen->size = size;
    pen->at = NOWHERE;
    reset_paint(pen);
    set_paint(pen, pen_paint_for(pen, INK_PLAIN));
    add_control(pen, clear_screen);
    return clear_screen && (pen->colour != COLOUR_FULL || back_color_erase);
}

void pen_write(Pen *pen, Point at, Paint paint, uint32_t character) {
    const bool ends_row = at.x == pen->size.width - 1;
    if (ends_row && at.y == pen->size.height - 1 && auto_right_margin && !eat_newline_glitch)
        return; /* it would scroll the screen */
    move_to(pen, at);
    set_paint(pen, paint);
    char bytes[TEXT_CHAR_BYTES];
    add_bytes(pen, bytes, (size_t)text_encode(character, bytes));
    pen->at = ends_row ? NOWHERE : (Point){at.x + 1, at.y};
}

/* A failure means that the terminal has gone, which the next read will find. */
static void send_bytes(const char *bytes, size_t count) {
    while (count > 0) {
        const ssize_t sent = write(STDOUT_FILENO, bytes, count);
        if (sent < 0 && errno != EINTR && errno != EAGAIN)
            return;
        bytes += sent > 0 ? sent : 0;
        count -= sent > 0 ? (size_t)sent : 0;
    }
}

void pen_send(Pen *pen) {
    send_bytes(pen->unsent.items, (size_t)pen->unsent.count);
    pen->unsent.count = 0;
}

void send_now(const char *control) {
    if (control)
        send_bytes(control, length_before_delay(control));
}
